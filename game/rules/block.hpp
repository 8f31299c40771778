#pragma once

#include "game/rules/turn.hpp"

namespace game {

Box block_area(const World& world, const Object& block);
/// The block that stands in this box, or null. A sunk block is floor.
const Object* block_in(const World& world, Box box);

/// Whether a block has sunk into the pit there.
bool filled(const World& world, TilePos pit);

/// Starts the block sliding one tile, if there is room.
void push_block(const Turn& turn, const Object& block, Facing direction);
void step_blocks(const Turn& turn);
/// Puts back the blocks that began near the bell.
void ring_bell(const Turn& turn, const Object& bell);

}  // namespace game
