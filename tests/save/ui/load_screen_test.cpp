#include "save/ui/load_screen.hpp"

#include <atomic>
#include <future>

#include "save/ui/pages/gallery.hpp"
#include "tests/save/ui/bare_imgui.hpp"
#include "tests/support/simulated_files.hpp"
#include "tests/support/toy_game.hpp"

namespace save::ui {
namespace {

using support::SimulatedFiles;
using support::Toy;

/// A later version of the toy game.
struct LaterToy : Toy {
  Table<int> dragons;
  void serialize(auto& ar) { ar(cereal::base_class<Toy>(this), CEREAL_NVP(dragons)); }
};

Game<Toy> toy_with_large_pictures() {
  Game<Toy> game = support::toy_game();
  game.paint = [](const Toy& toy) {
    constexpr std::uint32_t side = 256;
    return Pixels{side, side, std::vector(4UL * side * side, static_cast<std::uint8_t>(toy.tick))};
  };
  return game;
}

class ToyLoadScreen : public testing::Test, public support::BareImGui {
 public:
  Menus& menus() override { return menus_; }

 protected:
  Options options() const { return {.folder = "/saves", .files = files}; }

  /// Plays a slot up to a tick, with a checkpoint and a mark at each of the last few.
  SlotId make_slot(const std::string& name, std::uint64_t tick, std::uint64_t moments = 1) {
    Toy toy = Toy::at(tick + 1 - moments);
    SlotId id = saves.start({name}, toy).value();
    while (toy.tick < tick) {
      saves.save_now(toy).get().value();
      toy.step();
      saves.save_soon(Mark{Mark::Kind::progress, "Step " + std::to_string(toy.tick)});
      saves.update(toy, std::chrono::seconds(1));
    }
    saves.finish(toy).get().value();
    leave();
    return id;
  }

  void leave() {
    saves.leave();
    saves.list().get().value();
  }

  std::vector<Path> save_files(const SlotId& id) const {
    std::vector<Path> found = files->files_in(Path("/saves") / id.text);
    std::erase_if(found, [](const Path& file) { return file.extension() != ".save"; });
    return found;
  }

  std::shared_ptr<SimulatedFiles> files = std::make_shared<SimulatedFiles>();
  Saves<Toy> saves{options(), toy_with_large_pictures()};
  Toy state;
  Menus menus_{host()};
  LoadScreen load_screen{menus_, saves, state};

 private:
  void draw() override { menus_.draw(saves.status()); }
};

TEST_F(ToyLoadScreen, WithNoSlotsSaysHowToGetOne) {
  load_screen.open();
  wait_for("No saves yet");
  click("Back");
  EXPECT_EQ(menus().top(), nullptr);
}

TEST_F(ToyLoadScreen, ListsSlotsNewestFirstAndLoadsTheOneThatIsChosen) {
  const SlotId older = make_slot("100%s ##id ../x", 120);
  make_slot("Later", 7);
  load_screen.open();
  wait_for("1 of 2");
  EXPECT_LT(screen().find("Later"), screen().find("100%s ##id ../x"));
  EXPECT_TRUE(shows("Room 1\n"));
  click("100%s ##id ../x");
  click("Play");
  EXPECT_EQ(state, Toy::at(120));
  EXPECT_EQ(saves.current(), older);
}

TEST_F(ToyLoadScreen, TimelinePaintsEachMomentAndBranchesWithoutTouchingTheSlot) {
  const SlotId original = make_slot("Ada", 9, 5);
  load_screen.open_timeline(original);
  wait_for("Latest");
  for (const int tick : {9, 8, 7}) {
    wait_until([&] { return largest_picture() == tick; }, "the picture of a moment");
    EXPECT_FALSE(shows("Step " + std::to_string(tick + 1)));
    click("Earlier");
  }
  click("Branch");
  click("Done");

  EXPECT_EQ(state, Toy::at(6));
  const std::vector<Slot> slots = saves.list().get().value();
  ASSERT_EQ(slots.size(), 2U);
  EXPECT_EQ(slots[0].name, "Ada (branch)");
  EXPECT_EQ(slots[0].id, saves.current());
  EXPECT_EQ(slots[1].tips.front().tick, 9U);
}

TEST_F(ToyLoadScreen, BookmarksAreMadeAndRemovedOnTheTimeline) {
  const SlotId id = make_slot("Ada", 9, 3);
  const auto bookmark = [&] { return saves.history(id).get().value().at(1).bookmark; };
  load_screen.open_timeline(id);
  click("Earlier");
  click("Bookmark");
  click("Z");
  click("Done");
  EXPECT_EQ(bookmark(), "Z");
  click("Remove");
  EXPECT_EQ(bookmark(), std::nullopt);
}

TEST_F(ToyLoadScreen, DecodesOnlyWhatIsInViewAndKeepsItsMemoryBounded) {
  const SlotId first = make_slot("Ada", 1);
  for (int copy = 0; copy < 99; ++copy) saves.duplicate(first, "Copy").get().value();
  load_screen.open();
  wait_for("1 of 100");
  const auto wait_for_pictures = [&] {
    frames(1);
    wheel = 0;
    wait_until([&] { return !menus().canvas().is_animating(); });
    frames(1);
  };
  wait_for_pictures();
  EXPECT_LE(textures_made, 6U);

  click(Point{100, 100});
  for (int page = 0; page < 30; ++page) {
    wheel = -5;
    wait_for_pictures();
    EXPECT_LE(textures.size() * textures.begin()->second.rgba.size(), Gallery::most_bytes);
  }
  EXPECT_GE(textures_made, 100U);
}

TEST_F(ToyLoadScreen, GoesOnDrawingWhileTheDiskStallsAndNeverCallsItItself) {
  make_slot("Ada", 9, 3);
  std::promise<void> disk_is_back;
  std::atomic<int> calls_here = 0;
  files->before_each([&, back = disk_is_back.get_future().share(),
                      here = std::this_thread::get_id()](SimulatedFiles::Call, const Path&) {
    std::this_thread::get_id() == here ? static_cast<void>(++calls_here) : back.wait();
  });
  load_screen.open();
  wait_for("Reading");
  disk_is_back.set_value();
  for (const char* button : {"Duplicate", "Timeline", "Earlier", "Resume here"}) click(button);
  EXPECT_EQ(state, Toy::at(8));
  leave();
  files->before_each({});
  EXPECT_EQ(calls_here, 0);
}

TEST_F(ToyLoadScreen, RecoveredSlotSaysSoAndPlays) {
  const SlotId id = make_slot("Ada", 9);
  files->put(save_files(id).front(), "");
  load_screen.open();
  wait_for("Recovered");
  EXPECT_TRUE(shows("A save file was damaged."));
  click("Play");
  EXPECT_EQ(state, Toy::at(9));
}

TEST_F(ToyLoadScreen, DamagedSlotIsListedBesideTheOthersAndExplained) {
  make_slot("Sound", 3);
  for (const Path& file : save_files(make_slot("Ruined", 9))) files->put(file, "rubbish");
  load_screen.open();
  wait_for("Damaged");
  EXPECT_TRUE(shows("Sound"));
  click("Ruined");
  click("Details");
  EXPECT_TRUE(shows("Its files have been left as they are."));
  EXPECT_EQ(saves.current(), std::nullopt);
}

TEST_F(ToyLoadScreen, NewerSlotAsksForAnUpdateAndCannotBeChanged) {
  Saves<LaterToy>(options()).start({"From the future"}, {}).value();
  const std::size_t disk = files->fingerprint();
  load_screen.open();
  wait_for("Newer");
  EXPECT_TRUE(shows("Update the game"));
  for (const char* button : {"Rename", "Delete", "Timeline"}) click(button);
  EXPECT_FALSE(shows("Cancel"));
  EXPECT_TRUE(shows("Load a game"));
  EXPECT_EQ(files->fingerprint(), disk);
}

TEST_F(ToyLoadScreen, SlotInUseIsPlayedAsACopy) {
  const SlotId id = make_slot("Ada", 9);
  const Slot listed_while_free = saves.inspect(id).get().value();
  const auto other_game = files->lock(Path("/saves") / id.text);
  load_screen.open();
  wait_for("In use");
  click("Back");

  load_screen.resume(listed_while_free);
  wait_for("is open in another copy of the game");
  click("Play a copy");
  EXPECT_EQ(state, Toy::at(9));
  EXPECT_EQ(saves.inspect(saves.current().value()).get().value().name, "Ada (copy)");
}

TEST_F(ToyLoadScreen, DivergedSlotOffersBothLinesUntilOneIsChosen) {
  const SlotId id = make_slot("Ada", 9);
  std::mt19937 random(1);
  const auto laptop = files->after_crash(SimulatedFiles::Loss::nothing, random);
  for (const auto& [disk, minutes] : {std::pair(files, 2), std::pair(laptop, 5)}) {
    Saves<Toy> machine({.folder = "/saves", .files = disk}, support::toy_game());
    Toy toy;
    machine.resume(machine.load(id).get().value(), toy);
    machine.update(toy = Toy::at(9 + minutes), std::chrono::minutes(minutes));
  }
  for (const Path& file : laptop->files_in(Path("/saves") / id.text))
    files->put(file, laptop->get(file));

  load_screen.open();
  wait_for("Diverged");
  click("Choose");
  EXPECT_TRUE(shows("Played for 5 minutes"));
  click("Played for 2 minutes");
  EXPECT_EQ(state, Toy::at(11));
  EXPECT_FALSE(saves.inspect(id).get().value().diverged());
}

TEST_F(ToyLoadScreen, FailedChangeIsExplained) {
  make_slot("Ada", 9);
  files->fill_up(true);
  load_screen.open();
  click("Duplicate");
  EXPECT_TRUE(shows("Copying failed"));
  EXPECT_TRUE(shows("No space left on device"));
}

}  // namespace
}  // namespace save::ui
