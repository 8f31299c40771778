#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// A taken chest stays, open; anything else is gone.
bool taken(const World& world, const Pickup& pickup);

void take(const Turn& turn, const Pickup& pickup);
/// Gathers what the player walks over, on the map or dropped by an enemy.
void step_pickups(const Turn& turn);

}  // namespace game
