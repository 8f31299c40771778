#include <set>

#include "game/play/bot.hpp"
#include "game/rules/journal.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/platform.hpp"
#include "game/rules/saving.hpp"
#include "save/saves.hpp"
#include "tests/game/play/script_rewinder.hpp"
#include "tests/game/rules/playtest.hpp"
#include "tests/support/temp_folder.hpp"

namespace game {
namespace {

/// Whether the player stands about on firm ground, though free to act.
bool is_waiting(const Playtest& game, Input input) {
  const State& state = game.state;
  return !input.any() && state.player.action == Action::stand && !state.scene.journey &&
         state.reading.page == Page::none &&
         platform_under(game.world(), state.player.position) == nullptr;
}

TEST(Playthrough, ReachesTheEndingInOverSixMinutesWithAdviceAllTheWay) {
  Playtest game;
  Script script = playthrough(game.content);
  ScriptRewinder rewinder(script);
  std::set<std::string> advice;
  Tick waited = 0;
  while (!script.finished()) {
    const Input input = script.next_input();
    waited += is_waiting(game, input) ? 1 : 0;
    game.note(rewinder.tick(game.content, game.state, input));
    const auto unmet = script.check(game.content, game.state);
    ASSERT_FALSE(unmet) << engine::describe(*unmet);
    ASSERT_EQ(validate(game.state), std::nullopt);
    if (!game.is("flag.lamp_lit")) advice.insert(next_step(game.content, game.state));
  }
  EXPECT_TRUE(summarize(game.content, game.state).finished);
  EXPECT_GE(game.state.clock.tick - waited, 6 * 60 * ticks_per_second);
  EXPECT_EQ(game.state.visited.size(), 8);
  EXPECT_FALSE(advice.contains(game.content.premise.all_done));

  // The game goes on after the ending.
  game.reload();
  game.start_in("village", "juniper");
  game.play("wait; use");
  game.hear_out();
  EXPECT_TRUE(game.is("quest.compass == find"));
}

TEST(Playthrough, ReloadedFromDiskHundredsOfTimesMatchesHashForHash) {
  constexpr Tick ticks_between_reloads = 139;
  const Content content = content_with();
  Script script = playthrough(content);
  State straight = new_game(content, "Another name");
  State reloaded = straight;

  const support::TempFolder folder;
  save::Saves<State> saves({.folder = folder.path()}, {.validate = validate});
  const save::SlotId slot = saves.start({"Test"}, reloaded).value();
  int reloads = 0;
  ScriptRewinder straight_past(script);
  ScriptRewinder reloaded_past(script);
  while (!script.finished()) {
    const Input input = script.next_input();
    straight_past.tick(content, straight, input);
    reloaded_past.tick(content, reloaded, input);
    if (straight.clock.tick % ticks_between_reloads != 0) continue;
    saves.save_now(reloaded).get().value();
    saves.leave();
    reloaded = {};
    saves.resume(saves.load(slot).get().value(), reloaded);
    ASSERT_THAT(settle(content, reloaded), testing::IsEmpty());
    ASSERT_EQ(hash_of(reloaded), hash_of(straight)) << "at tick " << straight.clock.tick;
    ++reloads;
  }
  EXPECT_GT(reloads, 200);
  EXPECT_TRUE(summarize(content, reloaded).finished);
}

/// The mechanisms are as the play-through found them, and no tool or key has been lost.
void expect_a_fresh_start(const Playtest& game, const State& on_arrival) {
  const Level& level = game.level();
  EXPECT_EQ(game.player_tile(), tile_at(level.spawns.front().area.centre()));
  EXPECT_TRUE(game.is("not echoes"));
  for (const Object& block : level.blocks) EXPECT_FALSE(game.state.blocks.contains(block.id));
  for (const Switch& lever : level.switches) {
    EXPECT_FALSE(game.state.switches.contains(lever.id) || game.state.cables.contains(lever.id));
  }
  on_arrival.items.for_each([&](save::Id id, const ItemState& item) {
    if (game.content.items.at(id).kind == ItemKind::treasure) {
      EXPECT_GE(game.state.items.get(id).count, item.count) << id.name();
    }
  });
}

TEST(Playthrough, AnyMessMadeOfALevelIsUndoneByRetracingSteps) {
  Playtest game;
  Script script = playthrough(game.content);
  ScriptRewinder rewinder(script);
  int messes = 0;
  while (!script.finished()) {
    const std::size_t levels_seen = game.state.visited.size();
    rewinder.tick(game.content, game.state, script.next_input());
    if (game.state.visited.size() == levels_seen) continue;

    // The play-through opens the level up, and then the bot runs loose in it.
    Playtest messy = game;
    Script onward = script;
    ScriptRewinder messy_past(onward);
    const auto still_here = [&] { return messy.state.player.level == game.state.player.level; };
    for (int tick = 0; tick < 3000; ++tick) {
      const State before = messy.state;
      messy_past.tick(messy.content, messy.state,
                      tick < 1500 ? onward.next_input() : bot_input(messy.content, messy.state, 3));
      if (!messy.state.scene.journey && still_here()) continue;
      messy.state = before;
      break;
    }
    messy.hear_out();
    if (messy.state.reading.page != Page::none) messy.play("wait; journal");
    messy.play("wait 130; journal; up; use; wait 16");
    ASSERT_TRUE(still_here());
    expect_a_fresh_start(messy, game.state);
    ++messes;
  }
  EXPECT_EQ(messes, 7);
}

TEST(Playthrough, EveryLevelWithFarSwitchesHasEndlessPebbles) {
  for (const auto& [id, level] : content_with().levels) {
    const auto far = [](const Switch& it) { return it.far; };
    const auto pile = [](const Pickup& it) { return it.endless && it.item.name() == "pebble"; };
    if (std::any_of(level.switches.begin(), level.switches.end(), far)) {
      EXPECT_TRUE(std::any_of(level.pickups.begin(), level.pickups.end(), pile)) << id.name();
    }
  }
}

}  // namespace
}  // namespace game
