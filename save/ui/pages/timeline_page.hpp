#pragma once

#include <vector>

#include "save/ui/pages/film_strip.hpp"
#include "save/ui/pages/listing.hpp"

namespace save::ui {

/// One slot's history: scrub to any moment, and resume, branch or bookmark it.
class TimelinePage : public Page {
 public:
  TimelinePage(PageContext& context, Slot slot);
  ~TimelinePage() override { context_.keeper.forget_reads(); }
  void draw(Layer& layer) override;
  bool covers() const override { return true; }

 private:
  void take_history(const Theme& theme, std::optional<CheckpointId> shown);
  void add_the_present();
  void resume();
  void draw_history(Layer& layer, Box box);
  void draw_picture(Canvas& canvas, Box& box);
  void draw_summary(Canvas& canvas, Box box) const;
  void draw_story(Canvas& canvas, Box box) const;
  void draw_buttons(Layer& layer, Box row);
  void name_bookmark();
  void set_bookmark(CheckpointId at, std::optional<std::string> name);

  const Checkpoint& checkpoint() const { return history_.rows[moment_]; }
  bool is_latest() const { return moment_ + 1 == history_.rows.size(); }
  /// Whether the moment shown is the running game, which no checkpoint holds.
  bool is_unsaved() const { return ends_unsaved_ && is_latest(); }
  FilmStrip::Contents contents() const { return {slot_.id, history_.rows, landmarks_}; }

  PageContext& context_;
  Slot slot_;
  Listing<Checkpoint> history_;
  std::vector<Landmark> landmarks_;
  std::size_t moment_ = 0;
  bool ends_unsaved_ = false;
  Gallery gallery_;
};

}  // namespace save::ui
