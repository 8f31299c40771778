#include "game/rules/block.hpp"

#include <algorithm>

#include "game/rules/log.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

constexpr std::int32_t slide_speed = pixel;
constexpr std::int32_t bell_reach = 10 * tile;

bool room_for_block(const World& world, Box from, Box to) {
  const auto& exits = world.level.exits;
  return !obstructed(world, Mover::player, to, from) &&
         std::none_of(exits.begin(), exits.end(),
                      [&](const Exit& exit) { return exit.area.overlaps(to); });
}

}  // namespace

Box block_area(const World& world, const Object& block) {
  return block.area.moved(world.state.blocks.get(block.id).offset);
}

const Object* block_in(const World& world, Box box) {
  for (const Object& block : world.level.blocks) {
    if (block_area(world, block).overlaps(box) && !world.state.blocks.get(block.id).sunk &&
        present(world, block)) {
      return &block;
    }
  }
  return nullptr;
}

bool filled(const World& world, TilePos pit) {
  return std::any_of(world.level.blocks.begin(), world.level.blocks.end(), [&](const Object& it) {
    return world.state.blocks.get(it.id).sunk && tile_at(block_area(world, it).centre()) == pit;
  });
}

void push_block(const Turn& turn, const Object& block, Facing direction) {
  BlockState record = turn.state.blocks.get(block.id);
  if (record.slide != Vec{}) return;
  const Box area = block_area(turn, block);
  record.slide = unit(direction) * tile;
  if (!room_for_block(turn, area, area.moved(record.slide))) return;
  turn.state.blocks.set(block.id, record);
  turn.play(sounds::push);
}

void step_blocks(const Turn& turn) {
  for (const Object& block : turn.level.blocks) {
    BlockState record = turn.state.blocks.get(block.id);
    if (record.slide == Vec{}) continue;
    const Vec step = at_most(record.slide, slide_speed);
    record.offset += step;
    record.slide -= step;
    const Vec centre = block.area.centre() + record.offset;
    if (record.slide == Vec{} && ground_at(turn, tile_at(centre)) == Ground::pit) {
      record.sunk = true;
      turn.play(sounds::plate);
      turn.burst("dust", centre);
    }
    remember(turn.state.blocks, block.id, record);
  }
}

void ring_bell(const Turn& turn, const Object& bell) {
  for (const Object& block : turn.level.blocks) {
    if (length(block.area.centre() - bell.area.centre()) > bell_reach) continue;
    if (turn.state.blocks.erase(block.id)) turn.burst("poof", block.area.centre());
  }
  write_log(turn.state, LogKind::note, "The bell calls the blocks back to their places.");
  turn.play(sounds::bell);
}

}  // namespace game
