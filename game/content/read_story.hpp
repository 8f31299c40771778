#pragma once

#include <vector>

#include "engine/toml.hpp"
#include "game/content/checker.hpp"
#include "game/content/read_objects.hpp"

namespace game {

/// Objects that a story file adds to a level.
struct Placement {
  save::Id level;
  std::vector<ObjectText> objects;
};

/// Adds the definitions of one TOML file to `content`. Its `[place]` tables wait in `placements`
/// until the folder's levels are all there.
void read_story(const engine::Toml& root, Checker& checker, Content& content,
                std::vector<Placement>& placements);

}  // namespace game
