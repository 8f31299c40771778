#pragma once

#include <algorithm>

#include "save/base/cereal_lookup.hpp"

namespace save::ui {

/// Places and lengths are in units. A line of text is this many high on any display.
inline constexpr int line_height = 16;
inline constexpr int button_height = 24;
inline constexpr int gap = 4;

struct Point {
  int x = 0;
  int y = 0;
};

/// A rectangle. A screen is laid out by cutting strips off one until nothing is left.
struct Box {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  int right() const { return x + w; }
  int bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }

  Box inset(int across, int down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  Box inset(int by) const { return inset(by, by); }
  Box moved(int across, int down) const { return {x + across, y + down, w, h}; }

  /// A box in the middle of this one, and no larger.
  Box centred(int width, int height) const {
    width = std::min(width, w);
    height = std::min(height, h);
    return {x + (w - width) / 2, y + (h - height) / 2, width, height};
  }

  /// One of `count` columns with a gap between them.
  Box column(int index, int count, int between = gap) const {
    const int left = (w + between) * index / count;
    return {x + left, y, (w + between) * (index + 1) / count - between - left, h};
  }

  // Each returns a strip, and leaves this box with what lies beyond the strip and `space`.
  Box cut_top(int height, int space = 0) {
    const Box strip{x, y, w, height};
    y += height + space;
    h -= height + space;
    return strip;
  }
  Box cut_bottom(int height, int space = 0) {
    h -= height + space;
    return {x, bottom() + space, w, height};
  }
  Box cut_left(int width, int space = 0) {
    const Box strip{x, y, width, h};
    x += width + space;
    w -= width + space;
    return strip;
  }
  Box cut_right(int width, int space = 0) {
    w -= width + space;
    return {right() + space, y, width, h};
  }
};

}  // namespace save::ui
