#include "game/play/route.hpp"

#include <algorithm>
#include <vector>

#include "game/rules/terrain.hpp"

namespace game {
namespace {

constexpr std::size_t most_tiles_searched = 2500;
constexpr std::int32_t search_radius = 64;

bool on_a_track(const Level& level, Vec point) {
  return std::any_of(level.platforms.begin(), level.platforms.end(), [&](const Platform& it) {
    const Box far = it.area.moved(it.travel);
    return Box{{std::min(it.area.low.x, far.low.x), std::min(it.area.low.y, far.low.y)},
               {std::max(it.area.high.x, far.high.x), std::max(it.area.high.y, far.high.y)}}
        .contains(point);
  });
}

bool walkable(const World& world, TilePos at) {
  const Vec centre = area_of(at).centre();
  if (ground_at(world, at) == Ground::pit) return on_a_track(world.level, centre);
  const auto& exits = world.level.exits;
  return !obstructed(world, Mover::player, feet_at(centre)) &&
         std::none_of(exits.begin(), exits.end(),
                      [&](auto& it) { return it.area.contains(centre); });
}

}  // namespace

std::optional<Route> find_route(const World& world, const std::function<bool(TilePos)>& wanted) {
  const TilePos start = tile_at(world.state.player.position);
  const engine::Rect window = engine::Rect::at(start, {1, 1}).grown(search_radius);
  std::vector<bool> seen(window.size().area());
  const auto first_visit = [&](TilePos at) {
    if (!window.contains(at)) return false;
    auto mark = seen[window.size().index(at - window.corner())];
    if (mark) return false;
    mark = true;
    return true;
  };

  first_visit(start);
  std::vector<Route> frontier{{start}};
  for (std::size_t i = 0; i < frontier.size() && i < most_tiles_searched; ++i) {
    const Route from = frontier[i];
    for (const Facing way : {Facing::up, Facing::down, Facing::left, Facing::right}) {
      const Route next{from.goal + TilePos{unit(way).x, unit(way).y},
                       from.steps == 0 ? way : from.first_step, from.steps + 1};
      if (!first_visit(next.goal)) continue;
      if (wanted(next.goal)) return next;
      if (walkable(world, next.goal)) frontier.push_back(next);
    }
  }
  return std::nullopt;
}

}  // namespace game
