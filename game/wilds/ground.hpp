#pragma once

#include <cstdint>

namespace game::wilds {

enum class Terrain : std::uint8_t {
  sea,
  beach,
  grass,
  forest,
  desert,
  ice,
  highland,
  mountain,
  trail
};

/// What stands on a tile. Its look follows the terrain: a tree is a cactus in the desert.
enum class Feature : std::uint8_t {
  none,
  plant,  ///< Flowers, tufts, shells: only to look at.
  tree,
  rock,
  stump,   ///< A felled tree.
  rubble,  ///< A broken rock.
  // The parts of landmarks, which cannot be cleared.
  standing_stone,
  ruin,
  campfire,
};

/// One tile of the Wilds.
struct Ground {
  Terrain terrain = Terrain::sea;
  Feature feature = Feature::none;
  std::uint8_t variety = 0;  ///< Chance, for choosing among looks.

  friend bool operator==(Ground, Ground) = default;

  constexpr bool is_water() const { return terrain == Terrain::sea; }
  constexpr bool can_be_cleared() const {
    return feature == Feature::tree || feature == Feature::rock;
  }
  constexpr bool is_solid() const {
    return terrain == Terrain::mountain || can_be_cleared() || feature >= Feature::standing_stone;
  }
};

}  // namespace game::wilds
