#include "game/rules/door.hpp"

#include <format>

#include "game/rules/block.hpp"
#include "game/rules/log.hpp"
#include "game/rules/switch.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

void unlock(const Turn& turn, const Door& door) {
  turn.state.doors.edit(door.id, [](DoorState& record) { record.unlocked = true; });
}

bool asked_to_open(const World& world, const Door& door) {
  return (door.opens && hold(world.content, world.state, *door.opens)) ||
         power_to(world, door.id) >= door.needs;
}

bool doorway_occupied(const World& world, const Door& door) {
  return door.area.overlaps(feet_at(world.state.player.position)) ||
         block_in(world, door.area) != nullptr;
}

void step_door(const Turn& turn, const Door& door) {
  DoorState record = turn.state.doors.get(door.id);
  const bool open = record.unlocked || asked_to_open(turn, door) ||
                    (!bars_the_way(turn, door) && doorway_occupied(turn, door));
  if (open && door.latch) record.unlocked = true;
  if (record.openness != (open ? door_travel : 0)) {
    if (record.openness % door_travel == 0 && !door.cut) turn.play(sounds::door);
    if (record.openness == 0) turn.story().apply(door.effects);
    record.openness += open ? 1 : -1;
  }
  remember(turn.state.doors, door.id, record);
}

}  // namespace

bool bars_the_way(const World& world, const Door& door) {
  return world.state.doors.get(door.id).openness <= door_travel / 2;
}

void try_door(const Turn& turn, const Door& door) {
  const Item* key = turn.content.items.find(door.key);
  // The key is kept, so that no other door can be left without it.
  if (key != nullptr && turn.state.items.get(door.key).count > 0) {
    unlock(turn, door);
    write_log(turn.state, LogKind::note, std::format("The {} turns.", key->name));
    return;
  }
  const std::string_view usual = key != nullptr ? "It is locked."
                                 : door.cut     ? "A sword would clear these brambles."
                                                : "It is worked from somewhere else.";
  write_log(turn.state, LogKind::note, door.text.empty() ? std::string(usual) : door.text);
  turn.play(sounds::locked);
}

void cut_doors(const Turn& turn, Box blade) {
  for (const Door& door : turn.level.doors) {
    if (!door.cut || !door.area.overlaps(blade) || !present(turn, door)) continue;
    if (turn.state.doors.get(door.id).unlocked) continue;
    unlock(turn, door);
    turn.play(sounds::chop);
    turn.burst("leaves", door.area.centre());
  }
}

void step_doors(const Turn& turn) {
  for (const Door& door : turn.level.doors) {
    if (present(turn, door)) step_door(turn, door);
  }
}

}  // namespace game
