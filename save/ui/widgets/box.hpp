#pragma once

#include "save/base/geometry.hpp"

namespace save::ui {

/// Places and lengths are in units. A line of text is this many high on any display.
inline constexpr int line_height = 16;
inline constexpr int button_height = 24;
inline constexpr int gap = 4;

using save::Point;

/// A rectangle in units. A screen is laid out by cutting strips off one until nothing is left.
using Box = Rect;

}  // namespace save::ui
