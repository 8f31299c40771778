#pragma once

#include <string>
#include <string_view>

#include <cereal/cereal.hpp>

#include "engine/geometry.hpp"
#include "game/wilds/model.hpp"

namespace game::wilds {

/// All that a save needs to make its world again. It holds the model's values and not its name, so
/// editing or removing a model leaves existing worlds as they were. Places are in tiles.
struct Recipe {
  std::string name;
  Climate climate;
  engine::Point entrance;  ///< Where the player arrives, in a clearing.
  engine::Point goal;      ///< In another clearing, at the end of a trail that nothing blocks.

  friend bool operator==(const Recipe&, const Recipe&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(name), CEREAL_NVP(climate), CEREAL_NVP(entrance), CEREAL_NVP(goal));
  }
};

/// Looks for pleasant country near the middle of the world to put the trail in.
Recipe make_recipe(std::string_view name, const Climate& climate);

/// Whether its numbers are in the ranges that `make_recipe` gives. Check a loaded one.
bool is_valid(const Recipe& recipe);

}  // namespace game::wilds
