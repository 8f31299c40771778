#pragma once

#include <cstdint>

namespace game::app {

/// The keys and buttons that ImGui is told about.
enum class MenuKey : std::uint8_t {
  up,
  down,
  left,
  right,
  page_up,
  page_down,
  home,
  end,
  backspace,
  del,
  enter,
  space,
  escape,
  tab,
  v,
  control,
  pad_up,
  pad_down,
  pad_left,
  pad_right,
  pad_a,
  pad_b,
  pad_x,
  pad_y,
  pad_left_shoulder,
  pad_right_shoulder,
  mouse,
};

}  // namespace game::app
