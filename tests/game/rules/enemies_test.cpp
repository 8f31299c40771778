
#include <format>

#include "game/rules/enemy.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::Contains;

/// An armed player at 3,0 who faces one enemy at 5,0, or the like.
struct Duel : Playtest {
  explicit Duel(std::string_view enemy, const std::string& row = "..........",
                std::string_view type = "enemy")
      : Playtest(arena({row}, std::format(R"(foe = {{ class = "{}", at = [5, 0], enemy = "{}" }})",
                                          type, enemy)),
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

TEST(Enemies, TheMothShrugsOffPebblesExceptAsItRears) {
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

TEST(Enemies, ASpawnerBringsItsEnemyBack) {
  Duel game("slime", "..........", "spawner");
  game.play("sling; wait 30; sling; wait 30; left 30; wait 500");
  EXPECT_EQ(game.foe().mood, Mood::gone);
  game.play("wait 100");
  EXPECT_NE(game.foe().mood, Mood::gone);
}

}  // namespace
}  // namespace game
