#include "game/rules/block.hpp"
#include "game/rules/door.hpp"
#include "game/rules/switch.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::HasSubstr;

bool is_open(const Playtest& game, std::string_view door) {
  return game.state.doors.get(game.id(door)).openness == door_travel;
}

TEST(Doors, OpenOnlyToTheirOwnKey) {
  Playtest game(arena({"...."}, R"(door = { class = "door", at = [1, 0], key = "mill_key" })"),
                "0,0");
  game.set({"item.brass_key=1"});
  game.play("right 10; use; right 40");
  EXPECT_EQ(game.player_tile().x, 0);
  EXPECT_EQ(game.last_log_line(), "It is locked.");
  EXPECT_TRUE(game.state.doors.empty());
  game.set({"item.mill_key=1"});
  game.play("use; right 50");
  EXPECT_EQ(game.player_tile().x, 3);
}

const Files timed_gate = arena({"....."}, R"(
lever = { class = "switch", at = [0, 0], seconds = 1, target = "gate" }
gate = { class = "door", at = [2, 0] })");

TEST(Doors, ShutWhenTheirTimeRunsOutAndLeaveNoRecord) {
  Playtest game(timed_gate, "1,0");
  game.play("left; use; wait 55");
  EXPECT_TRUE(is_open(game, "gate"));
  game.play("wait 20");
  EXPECT_TRUE(game.state.doors.empty());
  EXPECT_TRUE(game.state.switches.empty());
}

TEST(Doors, NeverShutOnThePlayer) {
  Playtest game(timed_gate, "1,0");
  game.play("left; use; wait 10; right 12; wait 200");
  EXPECT_TRUE(is_open(game, "gate"));
  game.play("right 30; wait 10");
  EXPECT_FALSE(is_open(game, "gate"));
}

TEST(Blocks, HoldAPlateDownAndTwoPlatesNeedTwoWeights) {
  Playtest game(arena({"....#", "....#"}, R"(
block = { class = "block", at = [1, 0] }
first = { class = "plate", at = [3, 0], target = "gate" }
second = { class = "plate", at = [2, 1], target = "gate" }
gate = { class = "door", at = [0, 1], needs = 2 })"),
                "0,0");
  game.play("right 120");
  EXPECT_TRUE(game.state.plates.contains(game.id("first")));
  EXPECT_FALSE(is_open(game, "gate"));
  game.play("down 20");
  EXPECT_TRUE(is_open(game, "gate"));
}

const Files chasm = arena({"..._.."}, R"(
bell = { class = "bell", at = [0, 0] }
block = { class = "block", at = [2, 0] })");

TEST(Blocks, FillAPit) {
  Playtest game(chasm, "1,0");
  game.play("right 90");
  EXPECT_EQ(game.player_tile().x, 5);
  EXPECT_TRUE(game.is("health == 8"));
}

TEST(Blocks, GoBackWhenTheBellRings) {
  Playtest game(chasm, "1,0");
  game.play("right 90; left 90");
  EXPECT_FALSE(game.state.blocks.empty());
  game.play("use");
  EXPECT_TRUE(game.state.blocks.empty());
}

TEST(Platforms, CarryThePlayerOverAPitAndHoldSavingMeanwhile) {
  Playtest game(arena({".____."}, R"(raft = { class = "platform", at = [1, 0], to_x = 3 })"),
                "0,0");
  game.play("right 12; wait 60");
  EXPECT_EQ(game.held_back(), "above a pit");
  game.play("wait 50; right 20");
  EXPECT_EQ(game.player_tile().x, 5);
  EXPECT_EQ(game.held_back(), "");
  EXPECT_TRUE(game.is("health == 8"));
}

const Files wiring = arena({"..........", ".........."}, R"(
lever = { class = "switch", at = [0, 1], socket = "old", cable = 5 }
old = { class = "socket", at = [1, 0], target = "old_gate" }
new = { class = "socket", at = [3, 0], target = "raft" }
old_gate = { class = "door", at = [8, 0] }
raft = { class = "platform", at = [9, 0], to_y = 1, powered = true })");

TEST(Cables, MoveALeversPowerFromADoorToAPlatform) {
  Playtest game(wiring, "1,1");
  game.set({"item.spanner=1"});
  game.play("left; use; wait 20");
  EXPECT_TRUE(is_open(game, "old_gate"));
  EXPECT_TRUE(game.state.platforms.empty());
  game.play("up; use; right 24; up; use; wait 20");
  EXPECT_FALSE(is_open(game, "old_gate"));
  EXPECT_FALSE(game.state.platforms.empty());
}

TEST(Cables, NeedTheSpannerAndSpringBackAtFullStretch) {
  Playtest game(wiring, "1,1");
  game.play("up; use; wait");
  EXPECT_THAT(game.last_log_line(), HasSubstr("spanner"));
  game.set({"item.spanner=1"});
  game.play("use; right 30");
  EXPECT_EQ(game.state.player.carried_cable, game.id("lever"));
  game.play("right 30");
  EXPECT_TRUE(game.state.player.carried_cable.empty());
  EXPECT_TRUE(game.state.cables.empty());
}

TEST(Sling, WorksAFarSwitchAcrossWaterAndSpendsAPebble) {
  Playtest game(arena({".~~~.."}, R"(
target = { class = "switch", at = [4, 0], far = true, target = "gate" }
gate = { class = "door", at = [5, 0] })"),
                "0,0");
  game.set({"item.sling=1"});
  game.play("right+sling; wait 40");
  EXPECT_FALSE(is_open(game, "gate"));
  game.set({"item.pebble=2"});
  game.play("right+sling; wait 40");
  EXPECT_TRUE(is_open(game, "gate"));
  EXPECT_TRUE(game.is("item.pebble == 1"));
}

TEST(Pickups, AreTakenOnceButAnEndlessPileTopsUp) {
  Playtest game(arena({"....."}, R"(
once = { class = "pickup", at = [1, 0], item = "mushroom" }
pile = { class = "pickup", at = [3, 0], item = "pebble", count = 10, endless = true })"),
                "0,0");
  game.play("right 60");
  game.set({"item.pebble=3"});
  game.play("left 60; right 60");
  EXPECT_TRUE(game.is("item.mushroom == 1"));
  EXPECT_TRUE(game.is("item.pebble == 10"));
  EXPECT_EQ(game.state.items.get(save::Id("mushroom")).found.first.level.name(), "arena");
}

TEST(NoSaveAreas, HoldSavingOnlyInside) {
  Playtest game(arena({"...."}, R"(zone = { class = "no_save", at = [2, 0], size = [2, 1] })"),
                "0,0");
  EXPECT_EQ(game.held_back(), "");
  game.play("right 40");
  EXPECT_EQ(game.held_back(), "in a no-save area");
  EXPECT_EQ(tile_at(game.state.player.safe_place.position).x, 1);
}

TEST(Exits, DrawnAsAPolygonCoverTheBoxRoundIt) {
  Playtest game(
      {{"maps/arena.tmx", map_text({"......"}, R"(<object id="1" type="exit" x="80" y="40">
    <properties><property name="level" value="mill"/></properties>
    <polygon points="0,0 -16,-40 0.5,-40"/></object>)")}},
      "0,0");
  game.play("right 70");
  EXPECT_TRUE(game.is("level.mill"));
}

TEST(Trapdoors, AreATargetAndLeaveThePitsBeneathThemPits) {
  Playtest game(arena({".._."}, R"(lever = { class = "switch", at = [0, 0], target = "floor" }
floor = { class = "trapdoors", at = [1, 0], size = [3, 1] })"),
                "1,0");
  game.play("left; use");
  EXPECT_EQ(power_to(game.world(), game.id("floor")), 1);
  game.play("wait; use; right 15");
  EXPECT_EQ(game.held_back(), "during a fall");
}

}  // namespace
}  // namespace game
