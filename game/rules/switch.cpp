#include "game/rules/switch.hpp"

#include <algorithm>

#include "game/rules/cable.hpp"

namespace game {
namespace {

/// The ticking doubles its pace as time runs out.
bool ticks_now(std::int32_t ticks_left) {
  const bool hurry = ticks_left < 2 * ticks_per_second;
  return ticks_left % (ticks_per_second / (hurry ? 4 : 2)) == 0;
}

}  // namespace

void work_switch(const Turn& turn, const Switch& lever) {
  // A far switch only ever goes on, so that a stray pebble undoes nothing.
  const bool on = lever.duration > 0 || lever.far || !turn.state.switches.get(lever.id).on;
  remember(turn.state.switches, lever.id, {on, lever.duration});
  turn.play(sounds::lever);
}

void step_switches(const Turn& turn) {
  for (const Switch& lever : turn.level.switches) {
    const std::int32_t left = turn.state.switches.get(lever.id).ticks_left - 1;
    if (left < 0) continue;
    remember(turn.state.switches, lever.id, {left > 0, left});
    if (ticks_now(left)) turn.play(sounds::tick);
  }
}

std::int32_t power_to(const World& world, save::Id target) {
  const auto feeds = [&](const auto& source) {
    return std::find(source.targets.begin(), source.targets.end(), target) != source.targets.end();
  };
  std::int32_t power = 0;
  for (const Switch& lever : world.level.switches) {
    if (!world.state.switches.get(lever.id).on || !present(world, lever)) continue;
    const Relay* socket = socket_of(world, lever);
    if (feeds(lever) || (socket != nullptr && feeds(*socket))) ++power;
  }
  for (const Relay& plate : world.level.plates) {
    if (world.state.plates.get(plate.id).pressed && feeds(plate)) ++power;
  }
  return power;
}

}  // namespace game
