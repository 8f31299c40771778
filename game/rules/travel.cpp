#include "game/rules/travel.hpp"

#include <algorithm>
#include <format>

#include "game/rules/album.hpp"
#include "game/rules/echo.hpp"
#include "game/rules/enemy.hpp"
#include "game/rules/log.hpp"
#include "game/rules/person.hpp"
#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"
#include "game/rules/updates.hpp"

namespace game {
namespace {

constexpr std::int32_t waking_mercy_ticks = 2 * ticks_per_second;

void fade_in(State& state) { state.scene.fade = fade_ticks; }

/// The last safe place, unless that was only where the player was put down. Then it is the way in,
/// or another spawn.
Place place_to_wake(const World& world) {
  const Player& player = world.state.player;
  if (player.safe_place.level != world.level.id) return player.safe_place;
  std::vector<Vec> spots{player.safe_place.position,
                         spawn_named(world.level, player.entrance).area.centre()};
  for (const Spawn& spawn : world.level.spawns) spots.push_back(spawn.area.centre());
  const auto safe = std::ranges::find_if(spots, [&](Vec it) { return !near_an_enemy(world, it); });
  return {world.level.id, safe == spots.end() ? spots.front() : *safe};
}

}  // namespace

void arrive(const Content& content, State& state, Place to, Facing facing) {
  const auto level = find_level(content, state, to.level);
  follow_map(*level, state);
  Player& player = state.player;
  const bool new_level = std::exchange(player.level, to.level) != to.level;
  if (new_level) {
    count(state, state.visited, to.level);
    player.entrance = {};
  }

  Outcome unheard;
  const Turn turn{content, state, *level, unheard};
  place_people(turn);
  send_enemies_home(turn);
  const Vec start = level->spawns.front().area.centre();
  player.position = footing_near(turn, to.position, nearby_tiles)
                        .value_or(footing_near(turn, start, nearby_tiles).value_or(start));
  player.facing = facing;
  player.footing = player.position;
  player.safe_place = {to.level, player.position};
  player.knock_back = {};
  player.carried_cable = {};
  begin(player, Action::stand);
  state.scene = {.camera = player.position, .ticks_here = new_level ? 0 : state.scene.ticks_here};
  state.reading = {};
}

void arrive_at_spawn(const Content& content, State& state, save::Id level, save::Id spawn) {
  const auto there = find_level(content, state, level);
  const Spawn& found = spawn_named(*there, spawn);
  arrive(content, state, {level, found.area.centre()}, found.facing);
  state.player.entrance = spawn;
}

void watch_exits(const Turn& turn, Vec came_from) {
  const Player& player = turn.state.player;
  for (const Exit& exit : turn.level.exits) {
    if (can_act(player) && exit.area.contains(player.position) && !exit.area.contains(came_from) &&
        present(turn, exit)) {
      turn.state.scene.journey = {exit.level, exit.spawn};
    }
  }
}

void step_journey(const Turn& turn) {
  Scene& scene = turn.state.scene;
  if (scene.fade++ < fade_ticks) return;
  const Journey journey = *scene.journey;
  if (journey.level != turn.level.id) {
    turn.outcome.milestones.push_back(
        {MilestoneKind::level, turn.content.levels.at(journey.level).title});
  }
  arrive_at_spawn(turn.content, turn.state, journey.level, journey.spawn);
  fade_in(turn.state);
}

void retrace_steps(const Turn& turn) {
  State& state = turn.state;
  for (const Object& block : turn.level.blocks) state.blocks.erase(block.id);
  for (const Switch& lever : turn.level.switches) {
    state.switches.erase(lever.id);
    state.cables.erase(lever.id);
  }
  dismiss_echoes(turn);
  state.scene.journey = {turn.level.id, state.player.entrance};
}

void step_faint(const Turn& turn) {
  State& state = turn.state;
  Player& player = state.player;
  const std::int32_t left = duration_of(Action::faint) - player.action_ticks;
  state.scene.fade = std::clamp(fade_ticks - left, state.scene.fade, fade_ticks);
  if (left > 0) return;

  count(state, state.chronicle.faints);
  turn.outcome.milestones.push_back(
      {MilestoneKind::death, std::format("Fainted in {}", turn.level.title)});
  keep_memory(state, MemoryKind::faint, {});
  send_enemies_home(turn);
  arrive(turn.content, state, place_to_wake(turn), Facing::down);
  offer_rewind(state);
  fade_in(state);
  player.health = std::min(player.max_health / 2 + health_per_heart, player.max_health);
  player.shielded_ticks = waking_mercy_ticks;
  player.resting = true;
  write_log(state, LogKind::note, "You come round somewhere safe, with nothing lost.");
}

}  // namespace game
