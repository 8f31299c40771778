#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

#include "save/ui/widgets/box.hpp"

namespace save::ui {

/// What a key or a controller's button means in a menu.
enum class Intent : std::uint8_t {
  up,
  down,
  left,
  right,
  previous,  ///< Page Up, left shoulder
  next,      ///< Page Down, right shoulder
  erase,     ///< Backspace, X. This and those above repeat while they are held.
  confirm,   ///< Enter, A
  space,     ///< Confirms, except where text is being typed.
  back,      ///< Escape, B
  shortcut,  ///< Tab, Y
  first,     ///< Home
  last,      ///< End
  remove,    ///< Delete
  paste,     ///< Ctrl+V
};

inline constexpr std::size_t intent_count = static_cast<std::size_t>(Intent::paste) + 1;
using Intents = std::bitset<intent_count>;

constexpr std::size_t bit(Intent intent) { return static_cast<std::size_t>(intent); }

enum class Device : std::uint8_t { keyboard, controller };

/// What the player did since the last frame.
struct Input {
  Intents pressed;
  int repeats = 0;  ///< How often the held key has repeated, for speeding up.
  std::u32string typed;

  std::optional<Point> pointer;
  bool pointer_moved = false;
  bool clicked = false;
  bool double_clicked = false;
  bool dragging = false;
  bool released = false;
  float wheel = 0;
};

/// Makes an Input of what the game's ImGui back end has reported.
class InputReader {
 public:
  /// Call once in each frame. `scale` is the pixels in a unit.
  Input read(int scale);

  /// The one that was used last.
  Device device() const { return device_; }

  bool any_held() const { return held_.any(); }

 private:
  Intents held_;
  double next_repeat_ = 0;
  int repeats_ = 0;
  Device device_ = Device::keyboard;
};

}  // namespace save::ui
