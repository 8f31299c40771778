#include "game/rules/saving.hpp"

#include "game/play/bot.hpp"
#include "game/rules/journal.hpp"
#include "game/rules/new_game.hpp"
#include "save/saves.hpp"
#include "tests/game/play/script_rewinder.hpp"
#include "tests/game/rules/playtest.hpp"
#include "tests/support/temp_folder.hpp"

namespace game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Continuing, OnAPlatformWithATimerRunningAndAnEnemyMidHopMatchesEveryLaterTick) {
  Playtest straight(arena({"..____..", "........"}, R"(
lever = { class = "switch", at = [0, 0], seconds = 4, target = "gate" }
gate = { class = "door", at = [7, 0] }
raft = { class = "platform", at = [2, 0], to_x = 3 }
slime = { class = "enemy", at = [7, 1], enemy = "slime" })"),
                    "1,0");
  straight.play("left; use; right 14; wait 45");
  while (straight.state.enemies.get(straight.id("slime")).velocity == Vec{}) {
    straight.play("wait");
    ASSERT_NE(straight.held_back(), "");
    ASSERT_GT(straight.state.switches.get(straight.id("lever")).ticks_left, 0);
  }
  ASSERT_GT(straight.player_tile().x, 1);
  Playtest continued = straight;
  continued.reload();
  for (int tick = 0; tick < 600; ++tick) {
    for (Playtest* game : {&straight, &continued}) game->play(tick % 90 < 20 ? "right" : "wait");
    ASSERT_EQ(hash_of(straight.state), hash_of(continued.state)) << tick;
  }
}

TEST(Continuing, OnADoorwayAPlateAndASpawnerFiresNothingAndGrowsNothing) {
  Playtest game(arena({"...."}, R"(
out = { class = "exit", at = [1, 0], level = "mill" }
plate = { class = "plate", at = [1, 0], target = "gate" }
nest = { class = "spawner", at = [1, 0], enemy = "slime", seconds = 0.1 }
gate = { class = "door", at = [3, 0] })"),
                "1,0");
  game.state.enemies.set(game.id("nest"), {.mood = Mood::gone});
  game.play("wait 30");
  const std::uint64_t hash = hash_of(game.state);

  const support::TempFolder folder;
  save::Saves<State> saves({.folder = folder.path()});
  const save::SlotId slot = saves.start({"Test"}, game.state).value();
  std::vector<std::uintmax_t> sizes;
  for (int round = 0; round < 50; ++round) {
    saves.finish(game.state).get().value();
    saves.leave();
    saves.resume(saves.load(slot).get().value(), game.state);
    EXPECT_THAT(settle(game.content, game.state), IsEmpty());
    ASSERT_EQ(hash_of(game.state), hash);
    sizes.push_back(0);
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder.path())) {
      if (file.is_regular_file()) sizes.back() += file.file_size();
    }
  }
  EXPECT_EQ(sizes.back(), sizes.front());
  game.seen = {};
  game.play("wait 60");
  EXPECT_THAT(game.seen.sounds, IsEmpty());
  EXPECT_TRUE(game.is("level.arena"));
  EXPECT_EQ(game.state.enemies.get(game.id("nest")).mood, Mood::gone);
}

TEST(Continuing, AtEachTickOfADialogueGivesItsRewardExactlyOnce) {
  Playtest game;
  game.set({"item.spanner=1", "item.teacup=1", "quest.teacup=return"});
  game.start_in("village", "maud");
  game.play("use");
  for (int tick = 0; game.state.reading.page == Page::dialogue; ++tick) {
    game.play(tick % 3 == 2 ? "use" : "wait");
    Playtest continued = game;
    continued.reload();
    EXPECT_THAT(settle(continued.content, continued.state), IsEmpty());
    continued.hear_out();
    continued.play("wait 100; use");
    continued.hear_out();
    EXPECT_TRUE(continued.is("finished.teacup == 1")) << tick;
    EXPECT_TRUE(continued.is("max_health == 10")) << tick;
  }
}

TEST(Continuing, AnEarlyGameAfterALateOneEqualsAColdStart) {
  Playtest early;
  early.play("left 40; up 20");
  Playtest late;
  Script script = playthrough(late.content);
  ScriptRewinder rewinder(script);
  while (!script.finished()) rewinder.tick(late.content, late.state, script.next_input());

  const support::TempFolder folder;
  save::Saves<State> saves({.folder = folder.path()});
  const save::SlotId slot = saves.start({"Early"}, early.state).value();
  saves.finish(early.state).get().value();
  saves.start({"Late"}, late.state).value();
  saves.resume(saves.load(slot).get().value(), late.state);
  for (int tick = 0; tick < 600; ++tick) {
    for (Playtest* game : {&early, &late}) {
      step(game->content, game->state, bot_input(game->content, game->state, 1));
    }
  }
  EXPECT_EQ(hash_of(late.state), hash_of(early.state));
  saves.replace(late.state, new_game(late.content, "Robin"));
  EXPECT_EQ(hash_of(late.state), hash_of(new_game(content_with(), "Robin")));
}

const Files ambush = arena({"_..........."}, R"(
slime = { class = "enemy", at = [11, 0], enemy = "slime" })");

void expect_to_wake_safely(Playtest& game) {
  game.reload();
  for (int tick = 0; tick < 1000 && game.state.chronicle.faints.times == 0; ++tick)
    game.play("wait");
  EXPECT_EQ(game.seen.milestones.back().kind, MilestoneKind::death);
  EXPECT_TRUE(game.is("health >= 4"));
  EXPECT_EQ(game.held_back(), "");
  const Vec woke_at = game.state.player.position;
  game.play("right 5");
  EXPECT_NE(game.state.player.position, woke_at);
}

TEST(Continuing, OnTheLastHeartInAFightWakesSomewhereSafe) {
  Playtest game(ambush, "2,0");
  game.set({"health=1"});
  game.play("right 80");
  ASSERT_EQ(game.held_back(), "during a fight");
  expect_to_wake_safely(game);
}

TEST(Continuing, OnTheLastHeartInAFallWakesSomewhereSafe) {
  Playtest game(ambush, "2,0");
  game.set({"health=1"});
  game.play("left 30");
  ASSERT_EQ(game.held_back(), "during a fall");
  expect_to_wake_safely(game);
}

TEST(Autosave, GoesOnBesideAnEnemyBehindAWallOrWater) {
  for (const char* row : {".#..", ".~.."}) {
    Playtest game(arena({row}, R"(slime = { class = "enemy", at = [2, 0], enemy = "slime" })"),
                  "0,0");
    for (int tick = 0; tick < 600; ++tick) {
      game.play("right");
      ASSERT_EQ(game.held_back(), "") << row << tick;
    }
  }
}

TEST(Autosave, HasNothingToDoInAGameLeftAmongEnemiesOnceThePlayerHasFainted) {
  Playtest game(ambush, "10,0");
  game.play("wait 60000");
  EXPECT_FALSE(game.seen.acted);
  EXPECT_EQ(game.seen.milestones.size(), 1);
}

TEST(Invariants, NameWhatIsBroken) {
  const Playtest game;
  State state = game.state;
  state.player.health = -3;
  EXPECT_THAT(validate(state).value(), HasSubstr("health is -3"));
  state = game.state;
  state.doors.set(save::Id("mill/3"), {.openness = 99});
  EXPECT_THAT(validate(state).value(), HasSubstr("door 'mill/3'"));
  state = game.state;
  state.items.set(save::Id("of_an_absent_mod"), {.count = 3});
  EXPECT_EQ(validate(state), std::nullopt);
}

TEST(Invariants, HoldWhateverIsPressedAnywhereAndLeaveLoadingNothingToMend) {
  Playtest game;
  game.set({"item.sword=1", "item.sling=1", "item.spanner=1", "item.axe=1"});
  constexpr Input pages = Input{}.with(Button::journal).with(Button::map);
  Random random{.seed = 7};
  for (const auto& [id, level] : game.content.levels) {
    Level::each_list(level, [&](const auto& objects) {
      for (const Object& object : objects) {
        if (object.name.empty()) continue;
        game.set({"item.pebble=30", "health=2"});
        game.start_in(level.id.name(), object.name.name());
        Input input;
        for (int tick = 0; tick < 300; ++tick) {
          if (random.one_in(8))
            input = {static_cast<std::uint16_t>(random.below(1 << button_count))};
          game.tick(random.one_in(50) ? input : input.without(pages));
          ASSERT_EQ(validate(game.state), std::nullopt) << object.id.name();
          ASSERT_THAT(settle(game.content, game.state), IsEmpty()) << object.id.name();
        }
      }
    });
  }
}

TEST(Updates, ThatPutAWallWaterOrAPitOnTheSpotMoveThePlayerAndSaySo) {
  constexpr std::string_view start = R"(start = { class = "spawn", at = [0, 0] })";
  for (const char* row : {"...#.", "...~.", "..._."}) {
    Playtest game(arena({"....."}, start), "3,0");
    game.content = content_with({arena({row}, start)});
    EXPECT_THAT(settle(game.content, game.state), ElementsAre(HasSubstr("moved to a safe spot")));
    EXPECT_EQ(game.player_tile(), (TilePos{0, 0}));
  }
}

TEST(Updates, ThatRemoveTheLevelMoveThePlayerAndSaySo) {
  Playtest game(arena({"..."}), "1,0");
  game.content = content_with();
  EXPECT_THAT(settle(game.content, game.state), ElementsAre(HasSubstr("(arena) is no longer")));
  EXPECT_TRUE(game.is("level.village"));
  game.play("left 30");
}

TEST(Updates, ThatRewordAndReorderContentLeaveEverythingAsItWas) {
  const std::string door =
      R"(<object id="1" name="door" type="door" x="16" y="0" width="16" height="16">
    <properties><property name="key" value="mill_key"/></properties></object>)";
  const std::string other =
      R"(<object id="2" name="other" type="door" x="48" y="0" width="16" height="16"/>)";
  Playtest game({{"maps/arena.tmx", map_text({"....."}, door + other)}, {"story/a.toml", R"([flag]
first = "1"
second = "2"
[quest.errand]
title = "Old"
stage = { go = { text = "Go" }, back = { text = "Come back" } })"}},
                "0,0");
  game.set({"item.mill_key=1", "flag.second=7", "quest.errand=back", "quest.lamp=done"});
  game.play("right+use; wait 20");
  game.start_in("village");
  game.reload();
  const std::uint64_t hash = hash_of(game.state);

  game.content = content_with(
      {{{"maps/arena.tmx", map_text({"....."}, other + door)}, {"story/z.toml", R"([quest.errand]
title = "New"
stage = { ask = { text = "Ask" }, go = { text = "Set off" }, back = { text = "Return" } }
[flag]
added = "0"
second = "two"
first = "one")"}}});
  EXPECT_THAT(settle(game.content, game.state), IsEmpty());
  EXPECT_EQ(hash_of(game.state), hash);
  EXPECT_TRUE(game.is("flag.second == 7") && game.is("not flag.first") && game.is("item.mill_key"));
  EXPECT_EQ(next_step(game.content, game.state), "Return");
  game.start_in("arena", "0,0");
  game.play("right 90");
  EXPECT_EQ(game.player_tile().x, 2);
}

/// A later version's door, which has gained a field.
struct CreakyDoor : DoorState {
  std::int32_t creaks = 5;

  template <class Archive>
  void serialize(Archive& ar, std::uint32_t version) {
    DoorState::serialize(ar);
    if (version >= 1) ar(CEREAL_NVP(creaks));
  }
};

}  // namespace
}  // namespace game

CEREAL_CLASS_VERSION(game::CreakyDoor, 1)

namespace game {
namespace {

TEST(Updates, ThatAddAFieldToASavedStructReadTheOldRecords) {
  const auto door = save::from_bytes<CreakyDoor>(save::to_bytes(DoorState{true, 3})).value();
  EXPECT_TRUE(door.unlocked);
  EXPECT_EQ(door.openness, 3);
  EXPECT_EQ(door.creaks, 5);
}

TEST(AbsentMods, HaveTheirItemsFlagsQuestsAndDoorsBackWhenTheyReturn) {
  const Files mod = arena({"....."}, R"(door = { class = "door", at = [1, 0], key = "mill_key" }
[flag]
rang = "Rang the gong"
[item.gong]
name = "Gong"
kind = "keepsake"
[quest.noise]
title = "Noise"
stage.ring = { text = "Ring it", until = "item.pebble" })");
  Playtest game(mod, "0,0");
  game.set({"item.mill_key=1", "item.gong=1", "flag.rang=1", "quest.noise=ring"});
  game.play("right+use; wait 20");

  game.content = content_with();
  game.reload();
  EXPECT_EQ(settle(game.content, game.state).size(), 1);
  game.set({"item.pebble=1"});
  game.play("left 60; journal; right; wait; journal; wait 20");
  game.set({"item.pebble=0"});
  game.reload();

  game.content = content_with({mod});
  EXPECT_THAT(settle(game.content, game.state), IsEmpty());
  EXPECT_TRUE(game.is("item.gong") && game.is("flag.rang") && game.is("quest.noise == ring"));
  game.start_in("arena", "0,0");
  game.play("right 60");
  EXPECT_EQ(game.player_tile().x, 4);
}

}  // namespace
}  // namespace game
