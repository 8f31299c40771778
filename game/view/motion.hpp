#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

// Movement that is only for show, as functions of time.
namespace game {

/// Swings between -`reach` and `reach`, once in `period` ticks.
inline std::int32_t sway(std::uint64_t ticks, std::uint64_t period, double reach) {
  const double turn = static_cast<double>(ticks % period) / static_cast<double>(period);
  return static_cast<std::int32_t>(std::lround(reach * std::sin(2 * std::numbers::pi * turn)));
}

/// The opacity of something that shows for `lifetime` ticks, and fades in and out.
constexpr std::uint8_t fleeting(std::int64_t age, std::int64_t lifetime) {
  constexpr std::int64_t ramp = 12;
  return static_cast<std::uint8_t>(
      255 * std::clamp<std::int64_t>(std::min(age, lifetime - age), 0, ramp) / ramp);
}

}  // namespace game
