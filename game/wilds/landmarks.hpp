#pragma once

#include <cstdint>
#include <optional>

#include "engine/geometry.hpp"
#include "game/wilds/ground.hpp"

namespace game::wilds {

/// A small made place. The world is divided into plots, each with a site for one.
struct Landmark {
  static constexpr std::int32_t radius = 3;
  static constexpr std::int32_t plot_side = 32;

  engine::Point centre;
  std::uint8_t plan = 0;

  /// The site in the plot that holds `place`. It lies wholly inside the plot.
  static Landmark site_near(std::uint64_t seed, engine::Point place);

  /// `natural` as the landmark leaves it, or nothing if `place` is not part of it.
  std::optional<Ground> build(engine::Point place, Ground natural) const;
};

}  // namespace game::wilds
