#include "game/wilds/noise.hpp"

#include <algorithm>
#include <array>

#include "engine/scramble.hpp"

namespace game::wilds {
namespace {

constexpr int octaves = 5;
constexpr std::int64_t unit = 1 << 12;

/// From `a` to `b` as `offset` goes from 0 to 2^`scale`, flat at both ends.
std::int64_t ease(std::int64_t a, std::int64_t b, std::int64_t offset, int scale) {
  const std::int64_t t = offset * unit >> scale;
  const std::int64_t weight = t * t * (3 * unit - 2 * t) / (unit * unit);
  return (a * (unit - weight) + b * weight) / unit;
}

}  // namespace

std::uint64_t chance_at(std::uint64_t seed, engine::Point place) {
  return engine::scramble(seed, std::uint64_t{static_cast<std::uint32_t>(place.y)} << 32 |
                                    static_cast<std::uint32_t>(place.x));
}

std::int32_t smooth_noise(std::uint64_t seed, engine::Point place, int scale) {
  const engine::Point cell{place.x >> scale, place.y >> scale};
  const engine::Point offset = place - cell * (1 << scale);
  const auto corner = [&](std::int32_t right, std::int32_t down) {
    return static_cast<std::int64_t>(chance_at(seed, cell + engine::Point{right, down}) %
                                     noise_range);
  };
  return static_cast<std::int32_t>(ease(ease(corner(0, 0), corner(1, 0), offset.x, scale),
                                        ease(corner(0, 1), corner(1, 1), offset.x, scale), offset.y,
                                        scale));
}

std::int32_t rough_noise(std::uint64_t seed, engine::Point place, int scale) {
  std::int32_t sum = 0;
  for (int octave = 0; octave < octaves; ++octave) {
    // Each octave is turned and moved, so that no grid shows through.
    const engine::Point turned{2 * place.x + place.y, 2 * place.y - place.x};
    const engine::Point sample = octave % 2 == 0 ? turned : place * 2 + engine::Point{37, 19};
    const int size = scale + 1 - octave * (scale - 2) / (octaves - 1);
    sum += smooth_noise(engine::scramble(seed, octave), sample, size) << (octaves - 1 - octave);
  }
  return sum / ((1 << octaves) - 1);
}

std::int32_t rough_level(std::int32_t percent) {
  // Measured at every fifth per cent.
  constexpr std::int32_t step = 5;
  constexpr std::array<std::int32_t, 21> levels{
      0,     19022, 21756, 23706, 25301, 26744, 28040, 29277, 30465, 31612,      32757,
      33907, 35064, 36256, 37502, 38809, 40238, 41864, 43817, 46525, noise_range};
  if (percent >= 100) return noise_range;
  const auto below = static_cast<std::size_t>(std::max(percent, 0) / step);
  return levels[below] + (levels[below + 1] - levels[below]) * (percent % step) / step;
}

}  // namespace game::wilds
