#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace engine {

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
  constexpr Point center() const { return {x + w / 2, y + h / 2}; }
  constexpr Size size() const { return {w, h}; }
  constexpr bool empty() const { return w <= 0 || h <= 0; }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr Rect grown(std::int32_t by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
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

  template <class Archive>
  void serialize(Archive& ar) {
    ar(x, y, w, h);
  }
};

}  // namespace engine
