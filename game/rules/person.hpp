#pragma once

#include "game/rules/turn.hpp"

namespace game {

struct Pose {
  Vec position;
  Facing facing = Facing::down;
  bool walking = false;
};

Vec position_of(const World& world, const Person& person);
/// People stop and turn to a player who comes close.
Pose pose_of(const World& world, const Person& person);

/// Walks everyone towards their place for this time of day.
void step_people(const Turn& turn);
/// Puts them there at once, for a player who has just arrived.
void place_people(const Turn& turn);

}  // namespace game
