#include "game/rules/pickup.hpp"

#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"

namespace game {

bool taken(const World& world, const Pickup& pickup) {
  return !pickup.endless && world.state.pickups.contains(pickup.id);
}

void take(const Turn& turn, const Pickup& pickup) {
  const std::int32_t carried = turn.state.items.get(pickup.item).count;
  const std::int32_t amount = pickup.count - (pickup.endless ? carried : 0);
  if (amount <= 0) return;
  turn.story().give(pickup.item, amount);
  count(turn.state, turn.state.pickups, pickup.id);
  turn.burst("sparkle", pickup.area.centre());
}

void step_pickups(const Turn& turn) {
  const Player& player = turn.state.player;
  const Box feet = feet_at(player.position);
  // Only in passing, so that standing on an endless pile does not go on taking from it.
  const bool gathering = player.action == Action::walk;
  for (const Pickup& pickup : turn.level.pickups) {
    if (gathering && !pickup.chest && pickup.area.overlaps(feet) && !taken(turn, pickup) &&
        present(turn, pickup)) {
      take(turn, pickup);
    }
  }
  for (Drop& drop : turn.state.scene.drops) {
    count_down(drop.ticks_left);
    if (can_act(player) && feet_at(drop.position).overlaps(feet)) {
      turn.story().give(drop.item, 1);
      drop.ticks_left = 0;
    }
  }
  std::erase_if(turn.state.scene.drops, [](const Drop& drop) { return drop.ticks_left == 0; });
}

}  // namespace game
