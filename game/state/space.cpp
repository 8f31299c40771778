#include "game/state/space.hpp"

#include <cmath>
#include <cstdlib>

namespace game {

Facing facing_of(Vec direction) {
  if (std::abs(direction.x) > std::abs(direction.y)) {
    return direction.x < 0 ? Facing::left : Facing::right;
  }
  return direction.y < 0 ? Facing::up : Facing::down;
}

std::int32_t length(Vec v) {
  // IEEE 754 fixes every bit of a square root, so this is the same on every machine.
  const std::int64_t squared = std::int64_t{v.x} * v.x + std::int64_t{v.y} * v.y;
  return static_cast<std::int32_t>(std::sqrt(static_cast<double>(squared)));
}

Vec with_length(Vec v, std::int32_t wanted) {
  const std::int64_t now = length(v);
  if (now == 0) return {};
  const auto scaled = [&](std::int64_t n) { return static_cast<std::int32_t>(n * wanted / now); };
  return {scaled(v.x), scaled(v.y)};
}

Vec at_most(Vec v, std::int32_t most) { return length(v) <= most ? v : with_length(v, most); }

}  // namespace game
