#pragma once

#include "game/rules/turn.hpp"

namespace game {

Box platform_area(const World& world, const Platform& platform);
/// The platform under a point, or null.
const Platform* platform_under(const World& world, Vec point);

/// Moves the platforms, and the player with the one they stand on.
void step_platforms(const Turn& turn);

}  // namespace game
