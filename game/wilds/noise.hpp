#pragma once

// Smooth random fields in whole numbers, so that every compiler and processor makes the same world.

#include <cstdint>

#include "engine/geometry.hpp"

namespace game::wilds {

inline constexpr std::int32_t noise_range = 1 << 16;

/// 64 random bits for each place.
std::uint64_t chance_at(std::uint64_t seed, engine::Point place);

/// A value below `noise_range` that varies over about 2^`scale` tiles. `scale` is 1 to 12.
std::int32_t smooth_noise(std::uint64_t seed, engine::Point place, int scale);

/// Smooth noise with finer and fainter copies on top, as coasts have. `scale` is at least 5.
std::int32_t rough_noise(std::uint64_t seed, engine::Point place, int scale);

/// The value under which `percent` of rough noise lies. Nothing is under 0, and everything under
/// 100.
std::int32_t rough_level(std::int32_t percent);

}  // namespace game::wilds
