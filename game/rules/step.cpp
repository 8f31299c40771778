#include "game/rules/step.hpp"

#include "game/rules/block.hpp"
#include "game/rules/cable.hpp"
#include "game/rules/camera.hpp"
#include "game/rules/dialogue.hpp"
#include "game/rules/door.hpp"
#include "game/rules/echo.hpp"
#include "game/rules/enemy.hpp"
#include "game/rules/entries.hpp"
#include "game/rules/journal.hpp"
#include "game/rules/person.hpp"
#include "game/rules/pickup.hpp"
#include "game/rules/plate.hpp"
#include "game/rules/platform.hpp"
#include "game/rules/player.hpp"
#include "game/rules/saving.hpp"
#include "game/rules/shot.hpp"
#include "game/rules/switch.hpp"
#include "game/rules/travel.hpp"
#include "game/rules/wilderness.hpp"

namespace game {
namespace {

constexpr Tick ticks_between_quest_reviews = 6;

void pass_time(State& state) {
  state.clock.time_of_day = (state.clock.time_of_day + 1) % ticks_per_day;
  ++state.world_clock.ticks;
  count_up(state.scene.ticks_here);
  count_down(state.scene.fight_ticks);
}

void step_world(const Turn& turn) {
  Player& player = turn.state.player;
  const Vec came_from = player.position;
  pass_time(turn.state);

  step_platforms(turn);
  step_player(turn);
  step_echoes(turn);
  explore_wilds(turn);
  step_cables(turn);
  step_pickups(turn);
  step_people(turn);
  step_enemies(turn);
  step_shots(turn);

  step_blocks(turn);
  step_plates(turn);
  step_switches(turn);
  step_doors(turn);

  if (turn.state.clock.tick % ticks_between_quest_reviews == 0) turn.story().review_quests();
  step_camera(turn);
  if (!why_saving_is_held(turn) && !near_an_enemy(turn, player.footing)) {
    player.safe_place = {player.level, player.footing};
  }
  watch_exits(turn, came_from);
  if (player.action == Action::faint) step_faint(turn);
}

void step_foreground(const Turn& turn) {
  State& state = turn.state;
  if (state.scene.journey) return step_journey(turn);
  count_down(state.scene.fade);
  if (state.reading.page == Page::none) {
    if (!open_pages(turn)) step_world(turn);
    return;
  }
  count_up(state.reading.ticks);
  state.reading.page == Page::dialogue ? step_dialogue(turn) : step_pages(turn);
}

}  // namespace

Outcome step(const Content& content, State& state, Input input) {
  Outcome outcome{.acted = input.any()};
  Scene& scene = state.scene;
  ++state.clock.tick;
  count_down(scene.shake_ticks);
  if (scene.freeze_ticks > 0) {
    // Only releases are noted, so a button that goes down now still counts as a press afterwards.
    --scene.freeze_ticks;
    state.player.held.bits &= input.bits;
  } else {
    const auto level = find_level(content, state, state.player.level);
    const Input pressed = input.without(std::exchange(state.player.held, input));
    step_foreground({content, state, *level, outcome, input, pressed});
  }
  effects::expire(state.emitters, content.emitters, state.clock.tick);
  step_entries(state);
  return outcome;
}

}  // namespace game
