#include "game/content/level.hpp"

namespace game {

const Object* object_named(const Level& level, save::Id name) {
  const Object* found = nullptr;
  Level::each_list(level, [&](const auto& list) {
    for (const Object& object : list) {
      if (found == nullptr && object.name == name) found = &object;
    }
  });
  return found;
}

void remove_object(Level& level, save::Id id) {
  Level::each_list(level, [&](auto& list) {
    std::erase_if(list, [&](const Object& object) { return object.id == id; });
  });
}

const Spawn& spawn_named(const Level& level, save::Id name) {
  for (const Spawn& spawn : level.spawns) {
    if (!name.empty() && spawn.name == name) return spawn;
  }
  return level.spawns.front();
}

}  // namespace game
