#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// In sub-pixels a tick: a little over five tiles a second.
inline constexpr std::int32_t walking_speed = 22;

/// Turns the player to a direction that is held, and keeps one that still is.
void face_held_direction(const Turn& turn);
/// Walks as the buttons say: along walls, round corners, and against blocks.
void walk(const Turn& turn);
/// Pushes the block ahead, once one has leant on it for long enough.
void lean_on_block(const Turn& turn, Stance stance, std::int32_t ticks);

}  // namespace game
