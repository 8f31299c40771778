#pragma once

// What the player has done to the Wilds, which is all that a save holds of them beside the recipe.

#include <array>
#include <cstdint>
#include <vector>

#include <cereal/cereal.hpp>

#include "engine/geometry.hpp"
#include "game/wilds/generator.hpp"
#include "save/table.hpp"

namespace game::wilds {

/// The world is kept in memory, and its changes are recorded, in squares of this many tiles.
inline constexpr std::int32_t zone_side = 32;

/// The trees and rocks that are gone from one zone.
struct ClearedZone {
  std::vector<std::uint16_t> tiles;  ///< Counted row by row.

  friend bool operator==(const ClearedZone&, const ClearedZone&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(tiles));
  }
};

/// What has been seen of a square of 256 tiles: one bit for each patch of 8 by 8.
struct ExploredRegion {
  static constexpr std::int32_t patch_side = 8;
  static constexpr std::int32_t patches = 32;

  std::array<std::uint32_t, patches> rows{};

  friend bool operator==(const ExploredRegion&, const ExploredRegion&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(rows));
  }
};

using Cleared = save::Table<ClearedZone>;
using Explored = save::Table<ExploredRegion>;

/// The tile as it is now.
Ground ground_at(const Generator& land, const Cleared& cleared, engine::Point place);

/// `untouched`, which the generator made for `place`, as it is now.
Ground after_clearing(Ground untouched, const Cleared& cleared, engine::Point place);

/// Fells the tree or breaks the rock at `place`. Returns false, and changes nothing, if there is
/// none.
bool clear(const Generator& land, Cleared& cleared, engine::Point place);

/// Records the country in sight of `place`. Edits the table only if some of it is new.
void explore(Explored& explored, engine::Point place);

bool is_explored(const Explored& explored, engine::Point place);

}  // namespace game::wilds
