#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "engine/geometry.hpp"
#include "game/wilds/changes.hpp"
#include "game/wilds/generator.hpp"

namespace game::wilds {

/// The untouched tiles of the 3 by 3 zones round the player, so that drawing need not make them
/// again in each frame. It is a cache of fixed size that is never saved and never stale: it gives
/// what the generator gives. It belongs to one thread.
class Zones {
 public:
  /// Each tile is generated when it is first asked for, so entering a zone costs no more than any
  /// other step. Its zone takes the place of the one three zones away.
  Ground at(const Generator& land, engine::Point place);

  /// How many tiles it has had to generate.
  std::size_t generated() const { return generated_; }

 private:
  static constexpr std::int32_t across = 3;

  struct Zone {
    engine::Point position;
    std::array<std::optional<Ground>, std::size_t{zone_side} * zone_side> tiles;
  };

  std::optional<Generator> land_;
  std::array<Zone, std::size_t{across} * across> zones_;
  std::size_t generated_ = 0;
};

}  // namespace game::wilds
