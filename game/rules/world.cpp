#include "game/rules/world.hpp"

#include "game/rules/story.hpp"

namespace game {

std::shared_ptr<const Level> find_level(const Content& content, const State&, save::Id id) {
  return {std::shared_ptr<const Level>(), content.levels.find(id)};
}

bool present(const World& world, const Object& object) {
  return hold(world.content, world.state, object.when);
}

engine::Size extent(const World& world) { return world.level.size; }

}  // namespace game
