#include "game/rules/walking.hpp"

#include "game/rules/terrain.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

TEST(Walking, StartsAndStopsWithTheButton) {
  Playtest game(arena({"....."}), "1,0");
  const Vec start = game.state.player.position;
  game.play("right; wait 10");
  EXPECT_EQ(game.state.player.position, (start + Vec{walking_speed, 0}));
}

TEST(Walking, IsNoFasterOnTheSlant) {
  Playtest game(arena({"....", "....", "....", "...."}), "0,0");
  const Vec start = game.state.player.position;
  game.play("right+down 20");
  EXPECT_NEAR(length(game.state.player.position - start), 20 * walking_speed, 20);
}

TEST(Walking, StopsFlushAgainstWallsAndWater) {
  Playtest game(arena({"#..~."}), "1,0");
  game.play("right 60");
  EXPECT_EQ(game.state.player.position.x, 3 * tile - foot_radius);
  game.play("left 60");
  EXPECT_EQ(game.state.player.position.x, tile + foot_radius);
}

TEST(Walking, SlidesRoundACornerIntoANarrowGap) {
  Playtest game(arena({"..#..", ".....", "..#.."}), "0,1");
  game.play("up 7; right 60");
  EXPECT_EQ(game.player_tile(), (TilePos{4, 1}));
}

TEST(Walking, DoesNotCreepAlongAFlatWall) {
  Playtest game(arena({".#", ".#", ".#", ".."}), "0,1");
  game.play("right 60");
  EXPECT_EQ(game.state.player.position.y, area_of({0, 1}).centre().y);
}

TEST(Walking, IntoAPitCostsHalfAHeartAndEndsAtItsEdge) {
  Playtest game(arena({"..._."}), "0,0");
  game.play("right 32");
  EXPECT_EQ(game.held_back(), "during a fall");
  game.play("wait 60");
  EXPECT_EQ(game.player_tile(), (TilePos{2, 0}));
  EXPECT_TRUE(game.is("health == 7"));
}

TEST(Camera, TrailsThePlayerAndThenCatchesUp) {
  Playtest game(arena({".........."}), "0,0");
  game.play("right 60");
  EXPECT_GT(game.state.player.position.x - game.state.scene.camera.x, 4 * pixel);
  game.play("wait 60");
  EXPECT_LT(length(game.state.player.position - game.state.scene.camera), pixel);
}

TEST(Exits, FadeOutChangeLevelAndMarkTheMoment) {
  Playtest game(arena({"..."}, R"(out = { class = "exit", at = [2, 0], level = "mill" })"), "1,0");
  game.play("right 12");
  EXPECT_GT(game.state.scene.fade, 0);
  EXPECT_TRUE(game.is("level.arena"));
  game.play("wait 30");
  EXPECT_TRUE(game.is("level.mill"));
  EXPECT_EQ(game.state.scene.fade, 0);
  ASSERT_EQ(game.seen.milestones.size(), 1);
  EXPECT_EQ(game.seen.milestones[0].text, "The Mill Cellar");
}

TEST(Exits, RetracingStepsLeadsToTheWayInAndNotToTheLevelsStart) {
  Playtest game;
  game.start_in("village", "2,18");
  game.play("left 30; wait 30");
  const Vec way_in = game.state.player.position;
  game.play("left 60; journal; up; use; wait 30");
  EXPECT_TRUE(game.is("level.quarry"));
  EXPECT_EQ(game.state.player.position, way_in);
  EXPECT_NE(way_in, game.level().spawns.front().area.centre());
}

}  // namespace
}  // namespace game
