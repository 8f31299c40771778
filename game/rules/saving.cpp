#include "game/rules/saving.hpp"

#include <algorithm>
#include <format>

#include "game/rules/dialogue.hpp"
#include "game/rules/platform.hpp"
#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"
#include "game/rules/travel.hpp"
#include "game/rules/updates.hpp"

namespace game {
namespace {

bool over_a_pit(const World& world, Vec position) {
  return ground_at(world, tile_at(position)) == Ground::pit;
}

bool in_no_save_area(const World& world) {
  return std::ranges::any_of(world.level.no_save_areas, [&](const Object& zone) {
    return zone.area.contains(world.state.player.position) && present(world, zone);
  });
}

/// Whether the player could have come to be where they are, on this version of the map.
bool spot_is_possible(const World& world) {
  const Player& player = world.state.player;
  if (ground_in_the_way(world, Mover::player, feet_at(player.position))) return false;
  return !over_a_pit(world, player.position) || !can_act(player) ||
         platform_under(world, player.position) != nullptr;
}

/// The last safe place if it still is one, or else the way into its level, or the start of the
/// game.
void rescue(const Content& content, State& state) {
  const Place safe = state.player.safe_place;
  const auto level = find_level(content, state, safe.level);
  if (level == nullptr) {
    arrive_at_spawn(content, state, content.premise.first_level);
  } else if (footing_near({content, state, *level}, safe.position, 0)) {
    arrive(content, state, safe, Facing::down);
  } else {
    const bool same_level = safe.level == state.player.level;
    arrive_at_spawn(content, state, safe.level, same_level ? state.player.entrance : save::Id());
  }
  Player& player = state.player;
  player.health = std::max(player.health, (player.max_health + 1) / 2);
  player.resting = true;
}

/// Lets go of whatever the player was in the middle of that the content no longer has.
void drop_loose_ends(const World& world, State& state) {
  Player& player = state.player;
  if (!world.content.levels.contains(player.safe_place.level)) {
    player.safe_place = {player.level, player.footing};
  }
  if (with_id(world.level.switches, player.carried_cable) == nullptr) player.carried_cable = {};
  if (state.scene.journey && !world.content.levels.contains(state.scene.journey->level)) {
    state.scene.journey.reset();
  }
  if (state.reading.page == Page::dialogue && !current_speech(world)) state.reading = {};
}

/// Returns what to tell the player, if they had to be moved.
std::optional<std::string> settle_player(const Content& content, State& state) {
  const save::Id was_in = state.player.level;
  const auto level = find_level(content, state, was_in);
  if (level != nullptr && spot_is_possible({content, state, *level})) {
    drop_loose_ends({content, state, *level}, state);
    return std::nullopt;
  }
  rescue(content, state);
  const std::string cause =
      level == nullptr
          ? std::format("The place where you were ({}) is no longer in the game", was_in.name())
          : "The ground has changed where you stood";
  return std::format("{}, so you have been moved to a safe spot in {}.", cause,
                     content.levels.at(state.player.level).title);
}

}  // namespace

std::optional<std::string_view> why_saving_is_held(const World& world) {
  const State& state = world.state;
  const Player& player = state.player;
  if (player.action == Action::faint) return "while you are out cold";
  if (player.action == Action::fall) return "during a fall";
  if (state.scene.fight_ticks > 0) return "during a fight";
  if (state.reading.page == Page::dialogue) return "during a conversation";
  if (state.scene.journey) return "between places";
  if (over_a_pit(world, player.position)) return "above a pit";
  if (in_no_save_area(world)) return "in a no-save area";
  return std::nullopt;
}

std::optional<std::string_view> why_saving_is_held(const Content& content, const State& state) {
  const auto level = find_level(content, state, state.player.level);
  if (level == nullptr) return "in a level that is missing";
  return why_saving_is_held({content, state, *level});
}

bool in_no_save_area(const Content& content, const State& state) {
  const auto level = find_level(content, state, state.player.level);
  return level != nullptr && in_no_save_area({content, state, *level});
}

Progress summarize(const Content& content, const State& state) {
  const save::Id id = state.player.level;
  const Level* level = content.levels.find(id);
  Progress progress{.level = id,
                    .level_title = level != nullptr ? level->title : std::string(id.name()),
                    .keepsakes_found = value_of(content, state, {FactKind::keepsakes}),
                    .finished = state.chronicle.endings.times > 0};
  state.items.for_each([&](save::Id item_id, const ItemState&) {
    const Item* item = content.items.find(item_id);
    if (item != nullptr && precious(*item)) ++progress.items_found;
  });
  state.quests.for_each([&](save::Id, const QuestState& quest) {
    if (quest.done.times > 0) ++progress.quests_done;
  });
  return progress;
}

std::vector<std::string> settle(const Content& content, State& state) {
  follow_renames(content, state);
  for (const auto& entry : state.visited.sorted()) {
    if (const Level* level = content.levels.find(entry.first)) follow_map(*level, state);
  }
  std::vector<std::string> notices;
  if (auto moved = settle_player(content, state)) notices.push_back(*std::move(moved));
  for (const save::Id id : quests_at_missing_stages(content, state)) {
    notices.push_back(std::format(
        "\"{}\" was at a step ({}) that is not in the game now. It is kept in case it comes back, "
        "and the journal can skip it.",
        content.quests.at(id).title, state.quests.get(id).stage.name()));
  }
  return notices;
}

}  // namespace game
