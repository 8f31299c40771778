#pragma once

// How a state's records follow content that has changed since they were written. None is lost.

#include "game/rules/world.hpp"

namespace game {

/// Moves records from the names that definitions say they had.
void follow_renames(const Content& content, State& state);

/// Call before a level's records are used. If an id now stands for another thing, its records are
/// put aside until that thing is back. If the map has grown up or left, positions move with it.
void follow_map(const Level& level, State& state);

}  // namespace game
