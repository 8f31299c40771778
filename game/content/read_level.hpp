#pragma once

#include <vector>

#include "game/content/read_objects.hpp"

namespace game {

/// A level with the map's title and ground, and no objects yet.
engine::Result<Level> bare_level(save::Id id, engine::TileMap map);

/// In the order of their ids, which rearranging a map in Tiled does not change.
std::vector<ObjectText> objects_on(const engine::TileMap& map, Checker& checker);

/// Gives a level that has no spawn one on the free tile nearest to its middle.
void ensure_spawn(Level& level);

}  // namespace game
