// Real saves, in a folder for each release that wrote them. They are never written again: a change
// that breaks one of these tests needs a migration.

#include <gmock/gmock.h>

#include "game/play/bot.hpp"
#include "game/rules/saving.hpp"
#include "game/rules/step.hpp"
#include "game/saving/saved_game.hpp"
#include "save/store.hpp"

namespace game {
namespace {

using save::Id;
using testing::ElementsAre;

class Release : public testing::Test {
 protected:
  explicit Release(const std::string& version)
      : store(KEEPSAKE_SOURCE_DIR "/tests/game/released/" + version,
              save::Schema::of(saved_game([this] { return assets; }))) {}

  /// Checks what holds for every save, and returns its newest state.
  State open(const std::string& folder, const std::string& name, std::uint64_t records,
             std::size_t moments) {
    const save::SlotId id{folder};
    loaded = store.read(id).value();
    EXPECT_EQ(loaded.slot.name, name);
    EXPECT_EQ(loaded.slot.status, save::Slot::Status::ok);
    EXPECT_EQ(loaded.checkpoint.records, records);
    EXPECT_EQ(store.thumbnail(id).value().width, 320);
    for (const save::FileReport& file : store.verify(id).value()) EXPECT_EQ(file.problem, "");

    history = store.history(id).value();
    EXPECT_EQ(history.size(), moments);
    for (const save::Checkpoint& moment : history) {
      EXPECT_EQ(store.read(id, moment.id).value().state<State>().clock.tick, moment.tick);
    }

    State played = loaded.state<State>();
    EXPECT_THAT(settle(assets->content, played), ElementsAre());
    for (int tick = 0; tick < 120; ++tick)
      step(assets->content, played, bot_input(assets->content, played, 1));
    EXPECT_EQ(validate(played), std::nullopt);
    return loaded.state<State>();
  }

  Assets assets = std::make_shared<mods::Loaded>(mods::load(
      {.assets = KEEPSAKE_SOURCE_DIR "/assets", .mods = KEEPSAKE_SOURCE_DIR "/assets/mods"}));
  save::Store store;
  save::Loaded loaded;
  std::vector<save::Checkpoint> history;
};

struct FirstRelease : Release {
  FirstRelease() : Release("0.1.0") {}
};

struct SecondFormat : Release {
  SecondFormat() : Release("format_2") {}
};

TEST_F(SecondFormat, ASlotFromTheFirstReleaseThatWasPlayedOnUntilItsFilesWereMerged) {
  const State state = open("mixed", "Ада", 63, 18);
  EXPECT_EQ(state.clock.tick, 1910);
  EXPECT_EQ(state.items.get(Id("mill_key")).found.first.tick, 790);
  EXPECT_TRUE(history.at(1).left_behind);
}

TEST_F(FirstRelease, AnEarlySaveThatWentBackInTime) {
  const State state = open("early", "Ада", 30, 4);
  EXPECT_EQ(state.clock.tick, 1000);
  EXPECT_EQ(state.player.level, Id("mill"));
  EXPECT_EQ(state.player.position, (Vec{7866, 5408}));
  EXPECT_EQ(state.items.get(Id("mill_key")).found.first.tick, 790);
  EXPECT_EQ(state.quests.get(Id("tune")).stage, Id("find"));
  EXPECT_TRUE(state.switches.get(Id("mill/5")).on);
  EXPECT_EQ(state.platforms.get(Id("mill/9")).phase, 334);
  EXPECT_TRUE(history.at(1).left_behind);
  EXPECT_EQ(history.at(2).marks.at(0).kind, save::Mark::Kind::went_back);
}

TEST_F(FirstRelease, AFinishedGameWithItsWholeHistory) {
  const State state = open("late", "Robin", 280, 237);
  EXPECT_EQ(state.clock.tick, 24584);
  EXPECT_EQ(state.chronicle.endings.first.level, Id("lighthouse"));
  EXPECT_EQ(state.player.max_health, 12);
  EXPECT_EQ(state.flags.get(Id("promised_gran")).value, 1);
  EXPECT_EQ(state.items.get(Id("pebble")).count, 15);
  EXPECT_EQ(state.quests.get(Id("boat")).done.first.tick, 14097);
  EXPECT_EQ(state.defeated.get(Id("slime")).times, 13);
  EXPECT_EQ(state.visited.get(Id("village")).times, 6);
  EXPECT_TRUE(state.doors.get(Id("mill/3")).unlocked);
  EXPECT_EQ(state.cables.get(Id("clockworks/15")).socket, Id("clockworks/9"));
  EXPECT_TRUE(state.plates.get(Id("quarry/17")).pressed);
  EXPECT_EQ(state.blocks.get(Id("quarry/12")), (BlockState{.offset = {2048, 768}, .sunk = true}));
  EXPECT_EQ(state.people.get(Id("village/16")).offset, (Vec{512, -256}));
  EXPECT_EQ(loaded.checkpoint.summary->place, "Emberwick");
  EXPECT_TRUE(history.at(42).bookmark.has_value());
}

TEST_F(FirstRelease, ASaveInTheWilds) {
  const State state = open("wilds", "Wren", 16, 2);
  EXPECT_EQ(state.player.level, Id("wilds"));
  EXPECT_EQ(state.player.position, (Vec{564368, 565836}));
  EXPECT_EQ(state.wilds, wilds::make_recipe("Wren", {4096, 25, 12, 45, 12, 10}));
  EXPECT_EQ(state.wilds.goal, (engine::Point{2267, 2188}));
  EXPECT_THAT(state.cleared.get(Id("wilds@69,68")).tiles, ElementsAre(649));
  EXPECT_TRUE(wilds::is_explored(state.explored, state.wilds.entrance));
  EXPECT_EQ(state.items.get(Id("wood")).count, 1);
}

TEST_F(FirstRelease, ASaveWithAMod) {
  const State state = open("mod", "Nim", 17, 1);
  EXPECT_EQ(state.player.level, Id("glade"));
  EXPECT_EQ(state.items.get(Id("firefly")).count, 2);
  EXPECT_EQ(state.quests.get(Id("fireflies")).stage, Id("catch"));
  EXPECT_EQ(state.said.get(Id("nim.hello")).first.tick, 222);
  EXPECT_EQ(state.doors.get(Id("glade/7")).openness, 8);
  EXPECT_THAT(missing_mods(*loaded.checkpoint.summary, {}), ElementsAre("Firefly Glade"));
}

TEST_F(FirstRelease, ASaveWhoseGameWasKilled) {
  const State state = open("crash", "Pip", 20, 7);
  EXPECT_EQ(state.clock.tick, 379);
  EXPECT_EQ(state.player.position, (Vec{3884, 4942}));
  EXPECT_EQ(state.player.action, Action::walk);
  EXPECT_EQ(state.quests.get(Id("lamp")).stage, Id("mill"));
  EXPECT_EQ(state.said.get(Id("wren.promise")).times, 1);
}

}  // namespace
}  // namespace game
