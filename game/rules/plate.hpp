#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// A plate is down while the player, an echo or a block stands on it.
void step_plates(const Turn& turn);

}  // namespace game
