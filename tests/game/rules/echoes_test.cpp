#include <format>

#include "game/rules/echo.hpp"
#include "game/rules/saving.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

/// A player with the watch at 1,1 of an open room that holds these objects.
Playtest echo_room(std::string_view objects) {
  Playtest game(arena(std::vector(3, std::string(16, '.')), objects), "1,1");
  game.set({"item.stopped_watch=1"});
  return game;
}

TEST(Echoes, ComeOnlyWithTheWatchWhichDoesNotGoBack) {
  Playtest game(arena({"......"}, R"(
watch = { class = "pickup", at = [3, 0], item = "stopped_watch", when = "not found.stopped_watch" })"),
                "0,0");
  game.play("right 15; rewind 15; wait");
  EXPECT_TRUE(game.is("not echoes"));
  game.play("right 40; rewind 40; wait");
  EXPECT_TRUE(game.is("echoes == 1") && game.is("item.stopped_watch == 1"));
  EXPECT_EQ(game.player_tile().x, 0);
  game.play("right 60");
  EXPECT_TRUE(game.is("found.stopped_watch == 1"));
}

TEST(Echoes, RetraceEveryStepAndThenFade) {
  constexpr std::string_view walk = "right 20\nup+right 7\nwait 3\nleft 4\ndown 9";
  Playtest walker = echo_room("");
  Playtest watcher = walker;
  watcher.play(std::format("{}; rewind 43", walk));
  Script script = *Script::parse(walker.content, walk, "");
  while (!script.finished()) {
    walker.tick(script.next_input());
    watcher.play("wait");
    ASSERT_EQ(echoes_in(watcher.world()).at(0).position, walker.state.player.position);
  }
  watcher.play(std::format("wait {}", echo_lingering_ticks));
  EXPECT_TRUE(watcher.is("not echoes"));
}

TEST(Echoes, StayOnPlatesThroughLaterRewindsAndAreTheLastToMakeRoom) {
  Playtest game = echo_room(R"(near = { class = "plate", at = [3, 1], target = "gate" }
far = { class = "plate", at = [6, 1], target = "gate" }
gate = { class = "door", at = [9, 0], needs = 2, do = "item.wood += 1" })");
  game.play("wait 10; right 23; rewind 23; right 58; rewind 68; wait 80");
  EXPECT_TRUE(game.is("echoes == 2") && game.is("item.wood == 1"));
  for (std::size_t i = 0; i < 2 * most_echoes; ++i) game.play("wait 3; rewind 2");
  game.play("wait 600");
  EXPECT_EQ(game.state.echoes.size(), most_echoes);
  EXPECT_TRUE(game.is("echoes == 2") && game.is("item.wood == 1"));
}

TEST(Echoes, PullLeversPushBlocksAndCutButTakeNothing) {
  Playtest game = echo_room(R"(lever = { class = "switch", at = [1, 0] }
block = { class = "block", at = [4, 1] }
bramble = { class = "door", at = [0, 1], cut = true }
mushroom = { class = "pickup", at = [2, 1], item = "mushroom" })");
  game.set({"item.sword=1"});
  game.play("up; use; left+sword; wait 20; right 50; rewind 73");
  EXPECT_TRUE(game.state.switches.empty() && game.state.blocks.empty() && game.state.doors.empty());
  game.play("wait 100");
  EXPECT_TRUE(game.state.switches.get(game.id("lever")).on);
  EXPECT_EQ(game.state.blocks.get(game.id("block")).offset, (Vec{tile, 0}));
  EXPECT_TRUE(game.state.doors.get(game.id("bramble")).unlocked);
  EXPECT_TRUE(game.is("not item.mushroom"));
}

TEST(Echoes, DrawEnemiesFromThePlayer) {
  Playtest game = echo_room(R"(slime = { class = "enemy", at = [9, 1], enemy = "slime" })");
  game.play("right 130; rewind 130; wait 250");
  EXPECT_GT(game.state.enemies.get(game.id("slime")).offset.x, tile);
  EXPECT_TRUE(game.is("health == 8"));
  EXPECT_EQ(game.held_back(), "");
}

TEST(Echoes, AreSavedExactlyAtAnyTick) {
  Playtest straight = echo_room(R"(block = { class = "block", at = [3, 1] })");
  straight.play("right 60; rewind 60");
  Playtest continued = straight;
  for (int round = 0; round < 8; ++round) {
    continued.reload();
    for (Playtest* game : {&straight, &continued}) game->play("wait 9");
    ASSERT_EQ(hash_of(continued.state), hash_of(straight.state));
  }
  EXPECT_FALSE(continued.state.blocks.empty());
}

TEST(Echoes, OfAFidgetKeepTheirBeginning) {
  Playtest game = echo_room("");
  std::string fidget = "down 5";
  for (std::size_t i = 0; i < most_strides; ++i) fidget += "; left; right";
  Playtest walker = game;
  walker.play("down 5");
  game.play(fidget + "; rewind 9999; wait 5");
  EXPECT_EQ(echoes_in(game.world()).at(0).position, walker.state.player.position);
  EXPECT_EQ(game.state.echoes.sorted().at(0).second->strides.size(), most_strides);
}

TEST(Echoes, ThatDoNotAddUpAreRefused) {
  Playtest game = echo_room("");
  game.play("right 5; rewind 5");
  game.state.echoes.edit_all([](Echo& echo) { ++echo.end; });
  EXPECT_THAT(validate(game.state).value_or(""), testing::HasSubstr("echo"));
}

}  // namespace
}  // namespace game
