#include "game/rules/world.hpp"

#include "game/rules/story.hpp"
#include "game/wilds/generator.hpp"

namespace game {

std::shared_ptr<const Level> find_level(const Content& content, const State& state, save::Id id) {
  const Level* level = content.levels.find(id);
  if (level == nullptr || !level->generated) return {std::shared_ptr<const Level>(), level};

  const wilds::Generator land(state.wilds);
  auto placed = std::make_shared<Level>(*level);
  Level::each_list(*placed, [&](auto& list) {
    for (Object& object : list) {
      if (object.anchor <= Anchor::origin) continue;
      TilePos from = object.anchor == Anchor::goal ? state.wilds.goal : state.wilds.entrance;
      if (object.anchor == Anchor::trail) {
        from.y = land.trail_edge(from.x + tile_at(object.area.low).x).y;
      }
      object.area = object.area.moved(area_of(from).low);
    }
  });
  return placed;
}

bool present(const World& world, const Object& object) {
  return object.when.empty() || hold(world.content, world.state, object.when);
}

engine::Size extent(const World& world) {
  const std::int32_t side = world.state.wilds.climate.size;
  return world.level.generated ? engine::Size{side, side} : world.level.size;
}

}  // namespace game
