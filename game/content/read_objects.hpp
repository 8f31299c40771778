#pragma once

#include <span>
#include <string>

#include "game/content/checker.hpp"

namespace game {

/// An object as it was written, in Tiled or in a `[place]` table.
struct ObjectText {
  Origin origin;
  std::string key;  ///< Unique in its level, and never changes.
  std::string name;
  std::string type;
  Box area;
  bool placed = false;  ///< Comes from a story file, where it cannot be mere scenery.
  engine::Properties properties;
  Vec drift;  ///< How far the ground has moved under `area` since it was written.
};

save::Id id_in(const Level& level, const ObjectText& object);

/// Adds the objects that the rules care about to the level's lists, in place of any with the same
/// key. They may be wired to each other and to what the level has already.
void add_objects(Level& level, std::span<const ObjectText> objects, Checker& checker);

}  // namespace game
