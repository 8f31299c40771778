#include "game/rules/interaction.hpp"

#include <functional>

#include "game/rules/block.hpp"
#include "game/rules/cable.hpp"
#include "game/rules/dialogue.hpp"
#include "game/rules/door.hpp"
#include "game/rules/person.hpp"
#include "game/rules/pickup.hpp"
#include "game/rules/player.hpp"
#include "game/rules/switch.hpp"
#include "game/rules/wilderness.hpp"

namespace game {
namespace {

constexpr std::int32_t arm_length = 10 * pixel;
constexpr std::int32_t hand_radius = 8 * pixel;

struct Usable {
  Prompt prompt;
  std::function<void(const Turn&)> use;
  save::Id object;
};

/// Of the things within reach ahead, the nearest.
std::optional<Usable> usable_ahead(const World& world, Stance stance) {
  const Player& player = world.state.player;
  const Vec hand = stance.ahead(arm_length);
  std::optional<Usable> best;
  const auto offer = [&](const auto& object, Box area, std::string_view verb, auto use) {
    if (!area.overlaps(Box::around(hand, hand_radius)) || !present(world, object)) return;
    if (best && length(best->prompt.area.centre() - hand) <= length(area.centre() - hand)) return;
    best = {{verb, area}, [&object, use](const Turn& turn) { use(turn, object); }, object.id};
  };

  const Level& level = world.level;
  for (const Person& it : level.people) {
    offer(it, Box::around(position_of(world, it), tile / 2), "Talk", talk_to);
  }
  for (const Sign& it : level.signs) offer(it, it.area, "Read", read_sign);
  for (const Object& it : level.bells) offer(it, it.area, "Ring", ring_bell);
  for (const Pickup& it : level.pickups) {
    if (it.chest && !taken(world, it)) offer(it, it.area, "Open", take);
  }
  for (const Door& it : level.doors) {
    if (bars_the_way(world, it)) offer(it, it.area, it.key.empty() ? "Look" : "Unlock", try_door);
  }
  for (const Switch& it : level.switches) {
    if (!it.far) offer(it, it.area, it.verb, work_switch);
  }
  for (const Relay& it : level.sockets) {
    const std::string_view empty_handed = plugged_into(world, it) != nullptr ? "Unplug" : "Look";
    offer(it, it.area, player.carried_cable.empty() ? empty_handed : "Plug in", use_socket);
  }
  if (!best && can_clear(world, tile_at(hand))) {
    const TilePos at = tile_at(hand);
    best = {{is_tree(world.state, at) ? "Fell" : "Break", area_of(at)},
            [at](const Turn& turn) { clear_ground(turn, at); }};
  }
  return best;
}

std::optional<Usable> usable_ahead(const World& world) {
  return usable_ahead(world, {world.state.player.position, world.state.player.facing});
}

bool free_to_look_round(const State& state) {
  return state.reading.page == Page::none && !state.scene.journey && can_act(state.player);
}

}  // namespace

std::optional<Prompt> current_prompt(const World& world) {
  if (!free_to_look_round(world.state) || duration_of(world.state.player.action) != 0) return {};
  const auto usable = usable_ahead(world);
  return usable ? std::optional(usable->prompt) : std::nullopt;
}

std::string_view current_hint(const World& world) {
  if (!free_to_look_round(world.state)) return {};
  for (const Hint& hint : world.level.hints) {
    if (hint.area.contains(world.state.player.position) && present(world, hint)) return hint.text;
  }
  return {};
}

void use_what_is_ahead(const Turn& turn) {
  if (const auto usable = usable_ahead(turn)) usable->use(turn);
}

void pull_lever_ahead(const Turn& turn, Stance echo) {
  const auto usable = usable_ahead(turn, echo);
  if (usable && with_id(turn.level.switches, usable->object) != nullptr) usable->use(turn);
}

}  // namespace game
