
#include <format>

#include "game/rules/enemy.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::Contains;

/// An armed player at 3,0 who faces one enemy at 5,0, or the like.
struct Duel : Playtest {
  explicit Duel(std::string_view enemy, const std::string& row = "..........",
                std::string_view type = "enemy", bool wary = false)
      : Playtest(
            arena({row},
                  std::format(R"(foe = {{ class = "{}", at = [5, 0], enemy = "{}", wary = {} }})",
                              type, enemy, wary)),
            "3,0") {
    set({"item.sword=1", "item.sling=1", "item.pebble=10"});
    play("right");
  }

  EnemyState foe() const { return state.enemies.get(id("foe")); }
  void wait_for(Mood mood) {
    for (int ticks = 0; foe().mood != mood; ++ticks) {
      ASSERT_LT(ticks, 1000);
      play("wait");
    }
  }
};

Duel wary_duel(std::string_view enemy) { return Duel(enemy, "..........", "enemy", true); }

TEST(Enemies, ASlimeHopsAtThePlayerWhoIsKnockedBackAndThenSpared) {
  Duel game("slime");
  const std::int32_t start = game.state.player.position.x;
  while (game.is("health == 8") && game.state.clock.tick < 300) game.play("wait");
  game.play("wait 70");
  EXPECT_LT(game.state.player.position.x, start - tile / 2);
  EXPECT_TRUE(game.is("health == 7"));
}

TEST(Enemies, OneSwingWoundsOnceAndTheDefeatedAreCountedAndStayGone) {
  Duel game("slime");
  game.play("right 8; sword; wait 16");
  EXPECT_EQ(game.foe().wounds, 1);
  EXPECT_FALSE(game.state.emitters.empty());
  game.play("sling; wait 30");
  EXPECT_TRUE(game.is("defeated.slime == 1"));
  game.start_in("village");
  game.start_in("arena");
  EXPECT_EQ(game.foe().mood, Mood::gone);
}

TEST(Enemies, AFightEndsThreeSecondsAfterTheLastBlow) {
  Duel game("slime");
  game.play("sling; wait 30; sling");
  game.wait_for(Mood::gone);
  game.play("wait 175");
  EXPECT_EQ(game.held_back(), "during a fight");
  game.play("wait 10");
  EXPECT_EQ(game.held_back(), "");
}

TEST(Enemies, ABeetleTurnsBlowsFromTheFrontUntilItIsDazed) {
  Duel game("beetle");
  game.wait_for(Mood::wind_up);
  game.play("wait; sling; wait 16");
  EXPECT_EQ(game.foe().wounds, 0);
  EXPECT_THAT(game.seen.sounds, Contains(sounds::clink));
  game.wait_for(Mood::dazed);
  game.play("wait 20; left+sling; wait 20");
  EXPECT_EQ(game.foe().wounds, 1);
}

TEST(Enemies, AWispShootsAcrossWater) {
  Duel game("wisp", "....~~~~~~");
  game.wait_for(Mood::wind_up);
  game.play("wait 100");
  EXPECT_THAT(game.seen.sounds, Contains(sounds::spark));
  EXPECT_TRUE(game.is("health < 8"));
}

TEST(Enemies, ABossShrugsOffPebblesExceptAsItRears) {
  Duel game("moth");
  game.set({"max_health=40", "health=40"});
  game.play("sling; wait 20");
  EXPECT_EQ(game.foe().wounds, 0);
  game.wait_for(Mood::wind_up);
  const bool to_the_left =
      foe_of(game.world(), game.level().enemies[0]).position().x < game.state.player.position.x;
  game.play(to_the_left ? "wait 16; left+sling; wait 30" : "wait 16; right+sling; wait 30");
  EXPECT_EQ(game.foe().mood, Mood::dazed);
  EXPECT_EQ(game.foe().wounds, 1);
}

TEST(Enemies, TheMothCannotBeHurtWithoutAnEcho) {
  Duel game = wary_duel("moth");
  for (int round = 0; round < 30; ++round) {
    game.set({"item.pebble=30", "health=8"});
    game.play("left+sword; wait 9; right+sword; wait 9; left+sling; wait 9; right+sling; wait 9");
    ASSERT_EQ(game.foe().wounds, 0);
  }
  EXPECT_THAT(game.seen.sounds, Contains(sounds::clink));
}

TEST(Enemies, TheMothCrashesThroughAnEchoUntilItIsHalfBeaten) {
  for (const int wounds : {0, 12}) {
    Duel game = wary_duel("moth");
    game.set({"item.stopped_watch=1"});
    game.state.enemies.set(game.id("foe"), {.wounds = wounds});
    game.play("wait 100; rewind 100");
    game.wait_for(Mood::attack);
    game.play("wait 40");
    EXPECT_EQ(game.foe().mood == Mood::dazed, wounds == 0);
  }
}

TEST(Enemies, AWaryBeetleIsDazedOnlyByChargingAnEcho) {
  Duel game = wary_duel("beetle");
  game.set({"item.stopped_watch=1"});
  game.wait_for(Mood::attack);
  game.play("wait 50");
  EXPECT_NE(game.foe().mood, Mood::dazed);
  game.play("wait 60; rewind 60");
  game.wait_for(Mood::dazed);
}

TEST(Enemies, TumbleOutOfTheOneThatTheyWereInside) {
  Playtest game(arena({"............"}, R"(
host = { class = "enemy", at = [4, 0], enemy = "slime" }
guest = { class = "enemy", at = [11, 0], enemy = "beetle", inside = "host" })"),
                "2,0");
  const Enemy& guest = *with_id(game.level().enemies, game.id("guest"));
  game.set({"item.sling=1", "item.pebble=2"});
  game.play("right+sling; wait 30");
  EXPECT_FALSE(alive(game.world(), guest));
  game.play("sling; wait 30");
  EXPECT_TRUE(alive(game.world(), guest));
  EXPECT_LT(tile_at(foe_of(game.world(), guest).position()).x, 6);
}

TEST(Enemies, AreNowhereNearWhenThePlayerComesRound) {
  for (const char* spot : {"0,0", "17,0"}) {
    Playtest game(arena({std::string(22, '.')}, R"(start = { class = "spawn", at = [0, 0] }
foe = { class = "enemy", at = [20, 0], enemy = "slime" })"),
                  spot);
    game.set({"health=1"});
    for (int tick = 0; game.state.chronicle.faints.times == 0; ++tick) {
      ASSERT_LT(tick, 1000);
      game.play("right");
    }
    EXPECT_LE(game.player_tile().x, 13) << spot;
  }
}

TEST(Enemies, ASpawnerBringsItsEnemyBack) {
  Duel game("slime", "..........", "spawner");
  game.play("sling; wait 30; sling; wait 30; left 30; wait 500");
  EXPECT_EQ(game.foe().mood, Mood::gone);
  game.play("wait 100");
  EXPECT_NE(game.foe().mood, Mood::gone);
}

}  // namespace
}  // namespace game
