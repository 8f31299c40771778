#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// How many ticks a door takes to open or shut.
inline constexpr std::int32_t door_travel = 8;

bool bars_the_way(const World& world, const Door& door);

/// Tries the player's key, or says what is wanted.
void try_door(const Turn& turn, const Door& door);
/// Clears any brambles within reach of a blade.
void cut_doors(const Turn& turn, Box blade);
void step_doors(const Turn& turn);

}  // namespace game
