#pragma once

#include <functional>
#include <optional>

#include "game/rules/world.hpp"

namespace game {

struct Route {
  TilePos goal;
  Facing first_step = Facing::down;
  std::int32_t steps = 0;  ///< 1 if the goal is next to the player.
};

/// The shortest walk from the player to a tile that is `wanted`, within a few screens. That tile
/// itself need not be free. A platform's track counts as floor, and exits are not walked through.
std::optional<Route> find_route(const World& world, const std::function<bool(TilePos)>& wanted);

}  // namespace game
