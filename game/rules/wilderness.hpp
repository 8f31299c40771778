#pragma once

// What the player can do in the Wilds. game/wilds makes them.

#include "game/rules/turn.hpp"

namespace game {

Ground wild_ground_at(const State& state, TilePos at);

/// Whether a tree or a rock stands there.
bool can_clear(const World& world, TilePos at);
bool is_tree(const State& state, TilePos at);
/// Fells the tree or breaks the rock, if the player has the axe.
void clear_ground(const Turn& turn, TilePos at);

/// Adds what the player can see to the map.
void explore_wilds(const Turn& turn);

}  // namespace game
