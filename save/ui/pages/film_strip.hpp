#pragma once

#include <span>
#include <string>
#include <vector>

#include "save/ui/pages/gallery.hpp"
#include "save/ui/widgets/layer.hpp"

namespace save::ui {

/// Something that sets a moment apart on the timeline.
struct Landmark {
  std::size_t moment = 0;
  Icon icon = Icon::none;
  ImU32 color = 0;
  std::string text;
  int rank = 0;  ///< Where icons would overlap, the highest shows.
};

/// In the order of the history.
std::vector<Landmark> landmarks_of(std::span<const Checkpoint> history, const Theme& theme);

/// A slot's history as a strip of film, with its landmarks above and a needle to drag along it.
/// Moments are evenly spaced, so the dense last minutes are as easy to reach as the first hour.
class FilmStrip {
 public:
  static constexpr std::string_view id = "Film";
  static constexpr int least_height = 58;

  struct Contents {
    const SlotId& slot;
    std::span<const Checkpoint> history;  ///< Not empty.
    std::span<const Landmark> landmarks;
  };

  FilmStrip(Layer& layer, Box box, const Contents& contents);

  /// Moves `moment` by the player's input. Returns whether the strip was confirmed.
  bool scrub(std::size_t& moment);
  void draw(Gallery& gallery, std::size_t moment);

 private:
  int x_of(std::size_t moment) const;
  std::size_t moment_at(Point pointer) const;
  void draw_film(Gallery& gallery);
  void draw_landmarks(std::size_t moment);

  Layer& layer_;
  Contents contents_;
  Box whole_;
  Box lane_;
  Box film_;
};

/// The nearest landmark's moment before or after this one, or else that end of the history.
std::size_t skip_to_landmark(const FilmStrip::Contents& contents, std::size_t moment,
                             int direction);

}  // namespace save::ui
