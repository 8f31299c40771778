#pragma once

#include "game/content/level.hpp"

namespace game {

/// Sets each Object::identity. Saves hold these numbers, so what goes into them must never change.
void identify_objects(Level& level);

}  // namespace game
