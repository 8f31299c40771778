#pragma once

// The rules measure in sub-pixels, sixteen to a pixel, so that slow and slanting movement needs no
// floating point. The engine's geometry is in whole pixels.

#include <cstdint>

#include <cereal/cereal.hpp>

#include "engine/geometry.hpp"

namespace game {

inline constexpr std::int32_t pixel = 16;
inline constexpr std::int32_t tile = 16 * pixel;

/// A position or a displacement, in sub-pixels.
struct Vec {
  std::int32_t x = 0;
  std::int32_t y = 0;

  friend constexpr bool operator==(Vec, Vec) = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, std::int32_t n) { return {a.x * n, a.y * n}; }
  friend constexpr Vec operator/(Vec a, std::int32_t n) { return {a.x / n, a.y / n}; }
  constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
  constexpr Vec& operator-=(Vec other) { return *this = *this - other; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(x), CEREAL_NVP(y));
  }
};

/// Holds its low edges and not its high ones, so neighbours do not overlap.
struct Box {
  Vec low;
  Vec high;

  static constexpr Box around(Vec centre, std::int32_t radius) {
    return {centre - Vec{radius, radius}, centre + Vec{radius, radius}};
  }
  constexpr Vec size() const { return high - low; }
  constexpr Vec centre() const { return low + size() / 2; }
  constexpr Box moved(Vec by) const { return {low + by, high + by}; }
  constexpr Box grown(std::int32_t by) const { return {low - Vec{by, by}, high + Vec{by, by}}; }
  constexpr bool contains(Vec point) const { return overlaps({point, point + Vec{1, 1}}); }
  constexpr bool overlaps(Box other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(low), CEREAL_NVP(high));
  }
};

/// A column and a row.
using TilePos = engine::Point;

constexpr TilePos tile_at(Vec point) { return engine::floor_div(TilePos{point.x, point.y}, tile); }
constexpr engine::Point to_pixels(Vec v) {
  return engine::floor_div(engine::Point{v.x, v.y}, pixel);
}
constexpr Vec from_pixels(engine::Point point) { return Vec{point.x, point.y} * pixel; }
constexpr Box area_of(TilePos at) {
  return {Vec{at.x, at.y} * tile, Vec{at.x + 1, at.y + 1} * tile};
}

enum class Facing : std::uint8_t { down, up, left, right };

/// One sub-pixel that way.
constexpr Vec unit(Facing facing) {
  switch (facing) {
    case Facing::up: return {0, -1};
    case Facing::left: return {-1, 0};
    case Facing::right: return {1, 0};
    default: return {0, 1};
  }
}

/// Where someone stands, and which way they look.
struct Stance {
  Vec position;
  Facing facing = Facing::down;

  constexpr Vec ahead(std::int32_t distance) const { return position + unit(facing) * distance; }
};

/// The nearest of the four directions.
Facing facing_of(Vec direction);
std::int32_t length(Vec v);
/// The same direction at another length. Nothing stays nothing.
Vec with_length(Vec v, std::int32_t wanted);
/// As much of `v` as fits in `most`.
Vec at_most(Vec v, std::int32_t most);

}  // namespace game
