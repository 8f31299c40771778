#include "game/rules/terrain.hpp"

#include <algorithm>
#include <cstdlib>

#include "game/rules/block.hpp"
#include "game/rules/door.hpp"
#include "game/rules/person.hpp"
#include "game/rules/wilderness.hpp"

namespace game {
namespace {

bool passable(Ground ground, Mover mover) {
  switch (ground) {
    case Ground::floor: return true;
    case Ground::pit: return mover != Mover::walker;
    case Ground::water: return mover == Mover::flyer;
    default: return false;
  }
}

/// Of the things that stand on the floor, only doors are tall enough to stop what flies.
bool object_in_the_way(const World& world, Mover mover, Box box, Box from) {
  const Level& level = world.level;
  const auto meets = [&](const Object& object, Box area) {
    return area.overlaps(box) && !area.overlaps(from) && present(world, object);
  };
  const auto any = [](const auto& list, const auto& test) {
    return std::any_of(list.begin(), list.end(), test);
  };
  const auto fixture = [&](const Object& object) { return meets(object, object.area); };

  if (any(level.doors, [&](const Door& it) { return fixture(it) && bars_the_way(world, it); })) {
    return true;
  }
  if (mover == Mover::flyer) return false;
  return any(level.switches, fixture) || any(level.sockets, fixture) || any(level.bells, fixture) ||
         any(level.signs, [&](const Sign& it) { return !it.sprite.empty() && fixture(it); }) ||
         any(level.pickups, [&](const Pickup& it) { return it.chest && fixture(it); }) ||
         any(level.people,
             [&](const Person& it) { return meets(it, feet_at(position_of(world, it))); }) ||
         any(level.blocks, [&](const Object& it) {
           return meets(it, block_area(world, it)) && !world.state.blocks.get(it.id).sunk;
         });
}

/// Comes as close to an obstacle as halving the step allows.
Vec move_along_axis(const World& world, Mover mover, Box box, Vec wanted) {
  if (wanted == Vec{} || !obstructed(world, mover, box.moved(wanted), box)) return wanted;
  Vec moved;
  for (Vec step = wanted / 2; step != Vec{}; step = step / 2) {
    if (!obstructed(world, mover, box.moved(moved + step), box)) moved += step;
  }
  return moved;
}

}  // namespace

Ground ground_at(const World& world, TilePos at) {
  const Level& level = world.level;
  if (level.generated) return wild_ground_at(world.state, at);
  if (!level.size.contains(at)) return Ground::solid;
  const Ground ground = level.ground[level.size.index(at)];
  return ground == Ground::pit && filled(world, at) ? Ground::floor : ground;
}

bool ground_in_the_way(const World& world, Mover mover, Box box) {
  const TilePos first = tile_at(box.low);
  const TilePos last = tile_at(box.high - Vec{1, 1});
  for (std::int32_t y = first.y; y <= last.y; ++y) {
    for (std::int32_t x = first.x; x <= last.x; ++x) {
      if (!passable(ground_at(world, {x, y}), mover)) return true;
    }
  }
  return false;
}

bool obstructed(const World& world, Mover mover, Box box, Box from) {
  return ground_in_the_way(world, mover, box) || object_in_the_way(world, mover, box, from);
}

Vec free_move(const World& world, Mover mover, Box box, Vec wanted) {
  const Vec across = move_along_axis(world, mover, box, {wanted.x, 0});
  return across + move_along_axis(world, mover, box.moved(across), {0, wanted.y});
}

bool clear_line(const World& world, Mover mover, Vec from, Vec to) {
  // A little slimmer than feet, so that a line along a wall counts as clear.
  constexpr std::int32_t radius = foot_radius - pixel;
  const std::int32_t steps = length(to - from) / (2 * radius) + 1;
  for (std::int32_t i = 1; i < steps; ++i) {
    const Box probe = Box::around(from + (to - from) * i / steps, radius);
    if (obstructed(world, mover, probe, feet_at(from))) return false;
  }
  return true;
}

std::optional<Vec> footing_near(const World& world, Vec position, std::int32_t reach) {
  const auto firm = [&](Vec spot) { return !obstructed(world, Mover::walker, feet_at(spot)); };
  if (firm(position)) return position;
  std::optional<Vec> best;
  for (std::int32_t y = -reach; y <= reach; ++y) {
    for (std::int32_t x = -reach; x <= reach; ++x) {
      const Vec spot = area_of(tile_at(position) + TilePos{x, y}).centre();
      if ((!best || length(spot - position) < length(*best - position)) && firm(spot)) best = spot;
    }
  }
  return best;
}

}  // namespace game
