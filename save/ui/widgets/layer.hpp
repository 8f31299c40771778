#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "save/ui/widgets/canvas.hpp"
#include "save/ui/widgets/input.hpp"

namespace save::ui {

/// What a page's controls remember between frames.
struct Focus {
  std::string id;       ///< The control that keys and buttons act on.
  std::string grabbed;  ///< The one on which the mouse button went down.
};

struct Control {
  bool focused = false;
  bool hovered = false;
  bool grabbed = false;  ///< The mouse button went down on it, and is still down.
  bool pressed = false;  ///< Confirmed, or clicked and let go.
};

struct ButtonStyle {
  Icon icon = Icon::none;
  bool enabled = true;
  bool primary = false;
  bool dangerous = false;
  std::string_view id;  ///< The label, unless it is given.
};

struct Hint {
  Intent intent;
  std::string_view action;  ///< An empty one is left out.
};

/// The areas that Layer::page() leaves for a page to fill.
struct PageFrame {
  Box tools;  ///< What is left of the title's row.
  Box body;
  Box footer;
  bool back = false;  ///< The player wants to leave.
};

/// One page's controls during one frame, for mouse, keyboard and controller alike.
///
/// It does its own navigation, as a console's menus do: one control always has the focus, confirm
/// never repeats, and typing reaches a field while the focus is on an on-screen key. A direction
/// that no control has taken by the end of the frame moves the focus.
class Layer {
 public:
  /// A page that lies under another is given an empty `input`.
  Layer(Canvas& canvas, Focus& focus, Input input, Device device);
  Layer(const Layer&) = delete;
  Layer& operator=(const Layer&) = delete;
  ~Layer();

  Canvas& canvas() const { return canvas_; }
  const Input& input() const { return input_; }
  Device device() const { return device_; }

  /// Whether this was pressed. Only the first to ask is told.
  bool take(Intent intent);
  /// -1, 0 or 1.
  int take_step(Intent less, Intent more);
  /// What was typed. From here on, the space bar does not confirm.
  std::u32string take_typed();
  bool is_typing() const { return typing_; }

  bool has_focus(std::string_view id) const { return focus_.id == id; }
  void focus(std::string_view id) { focus_.id = id; }
  /// Where the focus starts, and where it goes when its control has gone.
  void prefer(std::string_view id);

  /// An area that can have the focus and be pressed. It draws nothing.
  Control control(std::string_view id, Box box);
  bool button(Box box, std::string_view label, const ButtonStyle& style = {});
  int button_width(std::string_view label, Icon icon = Icon::none) const;

  /// A row of prompts for the device in use.
  void hints(Box box, std::initializer_list<Hint> hints);

  /// Covers the screen, and draws a title with a Back button.
  PageFrame page(std::string_view title);
  /// Dims the screen, draws a box with a title, and returns the room inside it.
  Box dialog(std::string_view title, int width, int height);

  void play(Cue cue) const;

 private:
  struct Target {
    std::string id;
    Box box;
  };

  void move_focus(Box from, Point towards);

  Canvas& canvas_;
  Focus& focus_;
  Input input_;
  Device device_;
  bool typing_ = false;
  std::string preferred_;
  std::vector<Target> targets_;
};

}  // namespace save::ui
