#pragma once

#include "game/rules/turn.hpp"

namespace game {

void loose_shot(const Turn& turn, ShotKind kind, Vec from, Vec velocity);
/// Pebbles hit enemies and far switches, and sparks the player.
void step_shots(const Turn& turn);

}  // namespace game
