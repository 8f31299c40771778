#include "game/rules/walking.hpp"

#include "game/rules/block.hpp"
#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

constexpr std::int32_t slanting_speed = 16;
/// Missing a gap by up to this much, the player is steered into it.
constexpr std::int32_t corner_leeway = 9 * pixel;
constexpr std::int32_t leaning_ticks = 10;

/// Each part is -1, 0 or 1.
Vec held_direction(Input held) {
  const auto axis = [&](Button less, Button more) {
    return int{held.has(more)} - int{held.has(less)};
  };
  return {axis(Button::left, Button::right), axis(Button::up, Button::down)};
}

/// The sidestep towards the nearest way past what is straight ahead, if there is one.
Vec round_the_corner(const World& world, Box feet, Vec ahead) {
  const Vec sideways{ahead.y, ahead.x};
  for (std::int32_t distance = pixel; distance <= corner_leeway; distance += pixel) {
    for (const Vec side : {sideways, sideways * -1}) {
      const Box past = feet.moved(side * distance + ahead * pixel);
      if (!obstructed(world, Mover::walker, past, feet)) {
        return free_move(world, Mover::player, feet, at_most(side * distance, slanting_speed));
      }
    }
  }
  return {};
}

const Object* block_ahead(const World& world, Stance stance) {
  return block_in(world, Box::around(stance.ahead(foot_radius + 2 * pixel), 1));
}

void keep_up(Player& player, Action action) {
  if (player.action != action) begin(player, action);
}

}  // namespace

void face_held_direction(const Turn& turn) {
  Facing& facing = turn.state.player.facing;
  const Vec direction = held_direction(turn.held);
  const Vec faced = unit(facing);
  const bool still_held = faced.x * direction.x + faced.y * direction.y > 0;
  if (direction != Vec{} && !still_held) facing = facing_of(direction);
}

void lean_on_block(const Turn& turn, Stance stance, std::int32_t ticks) {
  const Object* block = block_ahead(turn, stance);
  if (block != nullptr && ticks >= leaning_ticks) push_block(turn, *block, stance.facing);
}

void walk(const Turn& turn) {
  Player& player = turn.state.player;
  const Vec direction = held_direction(turn.held);
  if (direction == Vec{}) return keep_up(player, Action::stand);

  const bool straight = direction.x == 0 || direction.y == 0;
  const Box feet = feet_at(player.position);
  Vec moved =
      free_move(turn, Mover::player, feet, direction * (straight ? walking_speed : slanting_speed));
  if (straight && moved == Vec{}) {
    const Stance stance{player.position, player.facing};
    if (block_ahead(turn, stance) != nullptr) {
      keep_up(player, Action::push);
      return lean_on_block(turn, stance, player.action_ticks);
    }
    moved = round_the_corner(turn, feet, direction);
  }
  player.position += moved;
  keep_up(player, Action::walk);
}

}  // namespace game
