#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "save/base/cereal_lookup.hpp"

namespace save {

/// Division that rounds down, so that -1 falls in cell -1. `divisor` is positive.
constexpr std::int32_t floor_div(std::int32_t value, std::int32_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The remainder that goes with `floor_div`: never negative.
constexpr std::int32_t floor_mod(std::int32_t value, std::int32_t divisor) {
  return value - floor_div(value, divisor) * divisor;
}

/// x grows to the right and y downwards.
struct Point {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr auto operator<=>(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
  friend constexpr Point operator*(Point a, std::int32_t k) { return {a.x * k, a.y * k}; }
  constexpr Point& operator+=(Point other) { return *this = *this + other; }
  constexpr Point& operator-=(Point other) { return *this = *this - other; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(x, y);
  }
};

constexpr Point floor_div(Point point, std::int32_t divisor) {
  return {floor_div(point.x, divisor), floor_div(point.y, divisor)};
}

struct Size {
  std::int32_t w = 0;
  std::int32_t h = 0;

  friend constexpr bool operator==(Size, Size) = default;
  constexpr std::int64_t area() const { return std::int64_t{w} * h; }
  constexpr bool contains(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < w && p.y < h; }

  /// Where `p` is in a grid of this size that is stored row by row.
  constexpr std::size_t index(Point p) const { return static_cast<std::size_t>(p.y) * w + p.x; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(w, h);
  }
};

/// Holds its top and left edges, but not `right()` or `bottom()`.
struct Rect {
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t w = 0;
  std::int32_t h = 0;

  static constexpr Rect at(Point corner, Size size) { return {corner.x, corner.y, size.w, size.h}; }

  friend constexpr bool operator==(Rect, Rect) = default;
  constexpr std::int32_t right() const { return x + w; }
  constexpr std::int32_t bottom() const { return y + h; }
  constexpr Point corner() const { return {x, y}; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr Size size() const { return {w, h}; }
  constexpr bool empty() const { return w <= 0 || h <= 0; }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr Rect inset(std::int32_t across, std::int32_t down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  constexpr Rect inset(std::int32_t by) const { return inset(by, by); }
  constexpr Rect grown(std::int32_t by) const { return inset(-by); }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.y >= y && p.x < right() && p.y < bottom();
  }
  constexpr bool overlaps(Rect other) const { return !clipped(other).empty(); }

  /// The part that is also inside `other`; `empty()` if there is none.
  constexpr Rect clipped(Rect other) const {
    const std::int32_t left = std::max(x, other.x);
    const std::int32_t top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }

  /// The smallest rectangle round both. An empty one counts for nothing.
  constexpr Rect joined(Rect other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    const std::int32_t left = std::min(x, other.x);
    const std::int32_t top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left,
            std::max(bottom(), other.bottom()) - top};
  }

  /// The cells that this rectangle touches, in a grid whose first cell starts at (0, 0).
  constexpr Rect cells(Size cell) const {
    const std::int32_t left = floor_div(x, cell.w);
    const std::int32_t top = floor_div(y, cell.h);
    return {left, top, floor_div(right() - 1, cell.w) - left + 1,
            floor_div(bottom() - 1, cell.h) - top + 1};
  }

  /// A rectangle in the middle of this one, and no larger.
  constexpr Rect centred(std::int32_t width, std::int32_t height) const {
    width = std::min(width, w);
    height = std::min(height, h);
    return {x + (w - width) / 2, y + (h - height) / 2, width, height};
  }

  /// One of `count` columns that are `between` apart.
  constexpr Rect column(std::int32_t index, std::int32_t count, std::int32_t between) const {
    const std::int32_t left = (w + between) * index / count;
    return {x + left, y, (w + between) * (index + 1) / count - between - left, h};
  }

  // For laying out: each returns a strip, and keeps what lies beyond the strip and `space`.
  constexpr Rect cut_top(std::int32_t height, std::int32_t space = 0) {
    const Rect strip{x, y, w, height};
    y += height + space;
    h -= height + space;
    return strip;
  }
  constexpr Rect cut_bottom(std::int32_t height, std::int32_t space = 0) {
    h -= height + space;
    return {x, bottom() + space, w, height};
  }
  constexpr Rect cut_left(std::int32_t width, std::int32_t space = 0) {
    const Rect strip{x, y, width, h};
    x += width + space;
    w -= width + space;
    return strip;
  }
  constexpr Rect cut_right(std::int32_t width, std::int32_t space = 0) {
    w -= width + space;
    return {right() + space, y, width, h};
  }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(x, y, w, h);
  }
};

}  // namespace save
