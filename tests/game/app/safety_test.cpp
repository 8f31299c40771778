// What stands between a player's slip, or a failing disk, and lost progress.

#include "tests/game/app/at_the_window.hpp"
#include "tests/support/simulated_files.hpp"

namespace game::app {
namespace {

using Safety = AtTheWindow;

TEST_F(Safety, ConfirmHeldThroughDeleteDeletesNothing) {
  launch({"--new", "Ada"});
  launch();
  click("Load");
  wait_for("1 of 1");
  press({key::right, key::down, key::down, key::right});
  ASSERT_EQ(menus().focused(), "Delete");
  set_key(key::enter, true);
  for (int repeat = 0; repeat < 60; ++repeat) {
    set_key(key::enter, true, true);
    frames(2);
  }
  EXPECT_TRUE(shows("\"Ada\" will wait in the bin"));
  EXPECT_EQ(menus().focused(), "Cancel");
  set_key(key::enter, false);
  press({key::enter, key::enter, key::enter});
  EXPECT_EQ(slots().size(), 1U);
}

TEST_F(Safety, DeletedSlotComesBackInALaterRun) {
  launch({"--new", "Ada"});
  hold(key::down, 20);
  const std::uint64_t hash = save::state_hash(state());
  launch();
  for (const char* text : {"Load", "Delete", "Delete", "Back"}) click(text);
  wait_until([&] { return !shows("Continue"); });
  launch();
  for (const char* text : {"Load", "Bin", "Restore", "Back", "Play"}) click(text);
  EXPECT_EQ(save::state_hash(state()), hash);
}

TEST_F(Safety, OnlyASecondQuestionEmptiesTheBin) {
  launch({"--new", "Ada"});
  launch();
  for (const char* text : {"Load", "Delete", "Delete", "Bin", "Delete for good"}) click(text);
  press({key::enter});
  EXPECT_EQ(keeper().bin().get().value().size(), 1U);
  click("Delete for good");
  click("Delete for good");
  EXPECT_TRUE(std::filesystem::is_empty(saves_folder()));
  click("Back");
  EXPECT_FALSE(shows("Undo"));
}

TEST_F(Safety, LaterProgressIsRestoredAfterLoadingAnOldMomentByMistake) {
  launch({"--new", "Ada"});
  hold(key::down, 80);
  press({key::escape});
  const std::uint64_t furthest = save::state_hash(state());
  click("Timeline");
  wait_for("Latest");
  press({SDL_SCANCODE_HOME, key::enter});
  hold(key::right, 130);

  launch({"--continue"});
  press({key::escape});
  click("Timeline");
  wait_for("Latest");
  press({SDL_SCANCODE_HOME});
  for (int skips = 0; skips < 10 && !shows("Where you were before going back"); ++skips) {
    press({SDL_SCANCODE_PAGEDOWN});
  }
  press({key::enter});
  EXPECT_EQ(save::state_hash(state()), furthest);
}

TEST_F(Safety, TheWorldWaitsForTheFirstInputAfterALoad) {
  launch({"--test", "--new", "Ada", "--level", "lighthouse", "--at", "moth"});
  frames(30);
  const std::uint64_t hash = save::state_hash(state());
  launch();
  press({key::enter});
  frames(300);
  EXPECT_TRUE(shows("Move when you are ready"));
  EXPECT_EQ(save::state_hash(state()), hash);
  press({key::left});
  EXPECT_NE(save::state_hash(state()), hash);
  EXPECT_FALSE(shows("Move when you are ready"));
}

TEST_F(Safety, F9ReturnsToTheLatestBookmark) {
  launch({"--new", "Ada"});
  press({SDL_SCANCODE_F9});
  EXPECT_TRUE(has_shown("There is no bookmark yet."));
  press({SDL_SCANCODE_F5});
  hold(key::down, 30);
  const Tick marked = state().clock.tick;
  press({SDL_SCANCODE_F5});
  wait_for("Bookmarked.");
  hold(key::right, 30);
  press({SDL_SCANCODE_F9});
  EXPECT_EQ(state().clock.tick, marked);
}

TEST_F(Safety, BookmarkIsRefusedWithTheReasonWhereItIsNotSafe) {
  launch({"--test", "--new", "Ada", "--at", "wren"});
  for (const SDL_Scancode way : {key::up, key::left, key::down, key::right}) {
    if (state().reading.page != Page::dialogue) press({way, key::enter});
  }
  press({SDL_SCANCODE_F5});
  EXPECT_TRUE(shows("Can't save during a conversation."));
  for (const save::Checkpoint& checkpoint : history()) EXPECT_FALSE(checkpoint.bookmark);
}

TEST_F(Safety, ExportedSlotComesBackByDroppingItsFileOrPickingIt) {
  launch({"--new", "Ada"});
  const std::string file_name = keeper().current()->text + ".keepsake";
  launch();
  for (const char* text : {"Load", "Export", "Export here", "OK"}) click(text);

  launch({"--saves", home.path() / ".other"});
  send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup((home.path() / file_name).c_str())}});
  wait_for("1 of 1");
  click("Import");
  click(file_name);
  wait_for(" of 2");
  EXPECT_EQ(slots().at(1).name, "Ada");

  send({.drop = {.type = SDL_DROPFILE,
                 .file = SDL_strdup(home.write("notes.txt", "hello").c_str())}});
  wait_for("Importing failed");
  EXPECT_TRUE(shows("notes.txt"));
}

TEST_F(Safety, ClosingTheWindowInTheMiddleOfAWriteStoresTheFinalTick) {
  const auto disk = std::make_shared<support::SimulatedFiles>();
  files = disk;
  launch({"--saves", "/saves", "--new", "Ada"});
  const auto stalled = std::make_shared<std::atomic<bool>>(true);
  disk->before_each([stalled](support::SimulatedFiles::Call call, const save::Path&) {
    if (call == support::SimulatedFiles::Call::sync) stalled->wait(true);
  });
  hold(key::down, 100);
  wait_until([&] { return keeper().status().writing; });
  send({.type = SDL_QUIT});
  for (int frame = 0; frame < 60; ++frame) app->frame(std::chrono::milliseconds(17));
  EXPECT_FALSE(app->frontend()->has_quit());
  const std::uint64_t hash = save::state_hash(state());
  *stalled = false;
  stalled->notify_all();
  wait_until([&] { return !running; });
  launch({"--saves", "/saves", "--continue"});
  EXPECT_EQ(save::state_hash(state()), hash);
}

class FullDisk : public AtTheWindow {
 protected:
  void SetUp() override {
    files = disk;
    launch({"--saves", "/saves", "--new", "Ada"});
    disk->fill_up(true);
    hold(key::down, 70);
    wait_for("Your progress is not being saved");
    send({.type = SDL_QUIT});
    wait_for("Your game could not be saved");
    hash = save::state_hash(state());
  }

  std::uint64_t newest_hash_in(const save::Path& folder) {
    const save::Store store(folder, save::Schema::of<State>(), disk);
    return store.list().value().at(0).tips.at(0).hash;
  }

  std::shared_ptr<support::SimulatedFiles> disk = std::make_shared<support::SimulatedFiles>();
  std::uint64_t hash = 0;
};

TEST_F(FullDisk, QuittingAsksFirstAndTheWarningStaysUntilASaveSucceeds) {
  EXPECT_TRUE(shows("No space left on device"));
  press({key::enter});
  frames(600);
  EXPECT_TRUE(running);
  EXPECT_TRUE(shows("Your progress is not being saved"));
  disk->fill_up(false);
  wait_until([&] { return !shows("Your progress is not being saved"); });
}

TEST_F(FullDisk, TryingAgainQuitsOnlyOnceTheGameIsSaved) {
  click("Try again");
  EXPECT_TRUE(running);
  disk->fill_up(false);
  click("Try again");
  EXPECT_FALSE(running);
  quit();
  EXPECT_EQ(newest_hash_in("/saves"), hash);
}

TEST_F(FullDisk, TheGameCanBeSavedToAnotherFolder) {
  disk->before_each([](support::SimulatedFiles::Call call, const save::Path& path) {
    if (support::SimulatedFiles::changes_disk(call) && path.string().starts_with("/saves")) {
      throw save::Error(save::Error::Kind::io, "No space left on device");
    }
  });
  disk->put(home.path() / "on this disk only/file", "");
  for (const char* text : {"Another folder", "on this disk only", "Save here", "OK"}) click(text);
  EXPECT_FALSE(running);
  quit();
  EXPECT_EQ(newest_hash_in(home.path() / "on this disk only"), hash);
}

TEST_F(FullDisk, QuittingAnywayEndsInAFailure) {
  click("Quit anyway");
  EXPECT_FALSE(running);
  EXPECT_THROW(app->finish(), std::runtime_error);
}

TEST_F(FullDisk, AGameThatWasLeftUnsavedIsAskedAboutAgainAtTheTitle) {
  press({key::enter, key::escape});
  for (const char* text : {"Quit to title", "Quit anyway", "Quit"}) click(text);
  EXPECT_TRUE(shows("Your game could not be saved"));
  EXPECT_TRUE(running);
}

TEST_F(Safety, ContinueOpensNoOtherPlaythroughWhenTheLastCannotBeRead) {
  const auto disk = std::make_shared<support::SimulatedFiles>();
  files = disk;
  launch({"--saves", "/saves", "--new", "Older"});
  launch({"--saves", "/saves", "--new", "Ada"});
  const std::string last = keeper().current()->text;
  quit();
  disk->before_each([last](support::SimulatedFiles::Call, const save::Path& path) {
    if (path.string().contains(last)) throw save::Error(save::Error::Kind::io, "Permission denied");
  });
  EXPECT_THROW(launch({"--saves", "/saves", "--continue"}), std::runtime_error);
  launch({"--saves", "/saves"});
  click("Continue");
  EXPECT_TRUE(shows("Permission denied"));
  EXPECT_FALSE(app->session().is_playing());
  disk->before_each({});
  for (const char* text : {"OK", "Continue"}) click(text);
  EXPECT_EQ(app->session().name(), "Ada");
}

TEST_F(Safety, ContinueOpensNoOtherPlaythroughWhenTheLastHasBeenEmptied) {
  launch({"--new", "Older"});
  launch({"--new", "Ada"});
  const std::filesystem::path last = saves_folder() / keeper().current()->text;
  quit();
  std::filesystem::remove_all(last);
  std::filesystem::create_directory(last);
  EXPECT_THROW(launch({"--continue"}), std::runtime_error);
  launch();
  click("Continue");
  EXPECT_TRUE(shows("cannot be played"));
  EXPECT_FALSE(app->session().is_playing());
}

TEST_F(FullDisk, AGameThatCannotBeSavedCanBeGivenUpAndDeleted) {
  disk->before_each([](support::SimulatedFiles::Call call, const save::Path&) {
    if (call == support::SimulatedFiles::Call::append) {
      throw save::Error(save::Error::Kind::io, "No space left on device");
    }
  });
  press({key::enter, key::escape});
  for (const char* text : {"Quit to title", "Quit anyway", "Load", "Delete", "Delete"}) click(text);
  EXPECT_TRUE(slots().empty());
  for (const char* text : {"Back", "Quit"}) click(text);
  EXPECT_FALSE(running);
}

TEST_F(FullDisk, AGameThatWasLeftUnsavedCanBeGivenUpOnQuitting) {
  disk->fill_up(true);
  press({key::enter, key::escape});
  for (const char* text : {"Quit to title", "Quit anyway", "Quit", "Give it up"}) click(text);
  EXPECT_FALSE(keeper().status().failure);
  EXPECT_FALSE(running);
}

}  // namespace
}  // namespace game::app
