#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// Eases the camera after the player, leaning towards a boss that is awake. It is part of the state
/// so that a loaded game shows the very frame that was saved; no rule reads it.
void step_camera(const Turn& turn);

}  // namespace game
