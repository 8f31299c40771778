#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "save/ui/widgets/box.hpp"
#include "save/ui/widgets/host.hpp"
#include "save/ui/widgets/icon.hpp"

namespace save::ui {

/// The smallest display, in units, that the screens fit.
inline constexpr Point least_screen{640, 360};

/// The pixels in a unit on a display of this size.
int scale_for(ImVec2 display);

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  ImU32 color = 0;  ///< The theme's text, unless it is given.
  Align align = Align::left;
  bool bold = false;
  bool outlined = false;  ///< For text that lies over a picture.
};

struct Texture {
  ImTextureID id{};
  int width = 0;
  int height = 0;
};

/// A texture that is freed after its last copy has gone. It must not outlive its Canvas.
using Picture = std::shared_ptr<const Texture>;

/// A piece of text that is on the screen.
struct Shown {
  std::string text;  ///< All of it, even if it was cut short.
  Box box;
};

/// Draws through ImGui, in units. Text is only ever drawn: it is no format string and no id.
class Canvas {
 public:
  explicit Canvas(Host host);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  /// Starts a frame that is drawn into `list`.
  void begin(ImDrawList& list);

  const Host& host() const { return host_; }
  const Theme& theme() const { return host_.theme; }
  int scale() const { return scale_; }
  Box screen() const { return screen_; }

  void fill(Box box, ImU32 color);
  void outline(Box box, ImU32 color);
  /// A filled box with its corners nipped off, and an edge unless that is 0.
  void panel(Box box, ImU32 color, ImU32 edge = 0);
  /// In the middle of `box`, with each of its pixels `zoom` units wide.
  void icon(Box box, Icon icon, ImU32 color, int zoom = 1);

  /// Fills `box` with the middle of the picture, or with the theme's ink if there is none.
  void picture(Box box, const Picture& picture, ImU32 tint = IM_COL32_WHITE);
  Picture make_picture(const Pixels& pixels);

  /// One line, halfway down `box`, ending in dots if it does not fit. Returns its width.
  int text(Box box, std::string_view text, const TextStyle& style = {});
  /// The same after an icon.
  int text(Box box, Icon icon, std::string_view text, const TextStyle& style = {});
  /// As many wrapped lines as fit in `box`.
  void paragraph(Box box, std::string_view text, const TextStyle& style = {});
  int width_of(std::string_view text, const TextStyle& style = {}) const;
  int height_of(std::string_view paragraph, int width) const;

  /// Nothing is drawn outside `box` until unclip().
  void clip(Box box);
  void unclip();

  /// The text of this frame: for adding glyphs to a font, for reading aloud, and for tests.
  const std::vector<Shown>& shown() const { return shown_; }

  /// Says that the next frame may differ from this one, even if the player does nothing.
  void animate() { animating_ = true; }
  bool is_animating() const { return animating_; }

 private:
  /// Where a letter is drawn from the pen, and how far the pen then moves, in pixels.
  struct Spacing {
    float offset = 0;
    float advance = 0;
  };

  ImVec2 to_pixels(int x, int y) const;
  Spacing spacing(char32_t letter, bool bold) const;
  int measure(std::u32string_view letters, bool bold) const;
  std::size_t letters_within(std::u32string_view letters, int width, bool bold) const;
  std::vector<std::u32string> wrap(std::u32string_view letters, int width, bool bold) const;
  int draw_line(Box box, std::u32string letters, const TextStyle& style);
  void draw_letters(Point corner, std::u32string_view letters, ImU32 color, bool bold);
  void free_retired();

  Host host_;
  ImDrawList* list_ = nullptr;
  int scale_ = 1;
  Box screen_;
  bool animating_ = false;
  std::vector<Shown> shown_;
  std::vector<ImTextureID> retired_;
};

}  // namespace save::ui
