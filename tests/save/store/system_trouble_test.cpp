// What the system, a clock or another program does that is neither a crash nor damage.

#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/save/store/machine.hpp"
#include "tests/support/temp_folder.hpp"

namespace {
bool locks_are_unsupported = false;
}

// Takes the place of the C library's, for the whole program.
extern "C" int flock(int descriptor, int operation) noexcept {
  if (!locks_are_unsupported) return static_cast<int>(::syscall(SYS_flock, descriptor, operation));
  errno = ENOLCK;
  return -1;
}

namespace save::test {
namespace {

using DiskCall = SimulatedFiles::Call;

void deny(const Machine& machine, DiskCall denied, const Path& at) {
  machine.disk->before_each([=](DiskCall call, const Path& path) {
    if (call == denied && path == at) throw Error(Error::Kind::io, "Permission denied.");
  });
}

TEST(Unreadable, AFileIsNotDamagedAndOlderPlayIsNotLoadedInItsPlace) {
  for (const DiskCall call : {DiskCall::open, DiskCall::read}) {
    Machine machine;
    machine.start();
    const Checkpoint early = machine.play(2);
    machine.play(1, 5min);
    machine.writer.reset();
    deny(machine, call, machine.newest_file());
    const std::size_t before = machine.disk->fingerprint();
    EXPECT_EQ(machine.store.list()->front().status, Slot::Status::unreadable);
    EXPECT_EQ(machine.store.load_newest().error().kind(), Error::Kind::io);
    EXPECT_THAT(machine.store.load(machine.id).error().message(), HasSubstr("Permission denied"));
    EXPECT_THAT(
        *machine.store.verify(machine.id),
        testing::Contains(testing::Field(&FileReport::verdict, FileReport::Verdict::unreadable)));
    EXPECT_EQ(machine.loaded_tick(early.id), 2);
    EXPECT_EQ(machine.disk->fingerprint(), before);
    machine.disk->before_each({});
    EXPECT_EQ(machine.loaded_tick(), 3);
  }
}

TEST(Unreadable, AnOldFileIsLeftAsItIsWhilePlayGoesOn) {
  Machine machine;
  machine.policy = {.file_time = 1s, .retention = {.files = 3}};
  machine.start();
  const Checkpoint first = machine.play(1);
  const Path unread = machine.newest_file();
  machine.play(1);
  deny(machine, DiskCall::open, unread);
  machine.play(10);
  machine.disk->before_each({});
  EXPECT_THAT(machine.files(".save"), testing::Contains(unread));
  EXPECT_EQ(machine.loaded_tick(first.id), 1);
}

/// The slot "last" was played after the slot "other".
class Continue : public testing::Test {
 protected:
  Continue() {
    for (const char* name : {"other", "last"}) {
      machine_.id = {name};
      machine_.start(name);
      machine_.play(1);
      machine_.quit();
    }
  }

  void expect_refusal(const std::string& cause) {
    EXPECT_EQ(machine_.store.list()->front().id.text, "last");
    const auto loaded = machine_.store.load_newest();
    ASSERT_FALSE(loaded);
    EXPECT_NE(loaded.error().kind(), Error::Kind::not_found);
    EXPECT_THAT(loaded.error().message(), HasSubstr(cause));
  }

  Machine machine_;
};

TEST_F(Continue, DoesNotPassOverASlotThatCannotBeListed) {
  deny(machine_, DiskCall::list, machine_.folder());
  expect_refusal("Permission denied");
  for (const Path& file : machine_.disk->files_in("/home/saves")) {
    if (file.filename().native().starts_with('.')) machine_.disk->erase(file);
  }
  expect_refusal("Permission denied");
}

TEST_F(Continue, DoesNotPassOverASlotThatWasEmptiedUntilThatIsDeleted) {
  for (const Path& file : machine_.files()) machine_.disk->erase(file);
  expect_refusal("emptied");
  ASSERT_TRUE(machine_.store.remove(machine_.id));
  EXPECT_EQ(machine_.store.load_newest()->slot.name, "other");
}

TEST_F(Continue, DoesNotPassOverASlotThatIsGoneUntilThatIsDismissed) {
  machine_.disk->erase(machine_.folder());
  expect_refusal("no longer there");
  ASSERT_TRUE(machine_.store.remove(machine_.id));
  EXPECT_EQ(machine_.store.load_newest()->slot.name, "other");
}

TEST_F(Continue, FindsNothingOnceEverySlotIsGone) {
  for (const char* name : {"other", "last"}) machine_.disk->erase(machine_.store.folder() / name);
  EXPECT_EQ(machine_.store.load_newest().error().kind(), Error::Kind::not_found);
}

TEST_F(Continue, IsNotStoppedByASystemsOwnFolder) {
  machine_.disk->put("/home/saves/lost+found/#12", "");
  deny(machine_, DiskCall::list, "/home/saves/lost+found");
  EXPECT_EQ(machine_.store.list()->size(), 2);
}

TEST(Folders, AParentThatRefusesASyncDoesNotStopSaving) {
  Machine machine;
  deny(machine, DiskCall::sync_folder, "/home");
  machine.start();
  machine.play(2);
  EXPECT_EQ(machine.loaded_tick(), 2);
}

TEST(Folders, AReaderSeesTheNameWhileTheLabelsAreReplaced) {
  Machine machine;
  machine.start();
  machine.play(1);
  bool has_renamed = false;
  machine.disk->before_each([&](DiskCall call, const Path& path) {
    if (call == DiskCall::open && path.extension() == ".label" && !std::exchange(has_renamed, true))
      machine.store.rename(machine.id, "Bea").value();
  });
  EXPECT_EQ(machine.store.list()->front().name, "Bea");
}

TEST(Folders, AReaderSeesAllHistoryWhileFilesAreMerged) {
  Machine machine;
  machine.policy = {.file_time = 1s, .retention = {.files = 3}};
  machine.start();
  machine.play(6);
  int opens = 0;
  machine.disk->before_each([&](DiskCall call, const Path&) {
    if (call == DiskCall::open && ++opens == 7) machine.play(4);
  });
  EXPECT_EQ(machine.ticks_in_history().size(), 10);
}

TEST(WrongClock, OneLaunchAYearAheadDoesNotSpoilTheChoiceOfTheLaterLine) {
  Machine home;
  home.now += 8760h;
  home.start();
  home.play(1);
  home.quit();
  home.now -= 8760h;
  const auto away = home.clone();
  home.resume();
  home.play(50);
  home.quit();
  away->now += 1h;
  away->resume();
  away->play(2);
  away->quit();
  for (const Path& file : away->files()) home.disk->put(file, away->disk->get(file));
  home.now += 2h;
  EXPECT_EQ(home.loaded_tick(), 3);

  // The line that was played on stays the later one, whatever the clock says meanwhile.
  home.now -= 8760h;
  home.resume();
  home.play(1);
  home.now += 8760h;
  EXPECT_TRUE(home.slot().diverged());
  EXPECT_EQ(home.loaded_tick(), 4);
}

/// A slot at tick 1, still being played, on the real disk.
class RealDisk : public testing::Test {
 protected:
  RealDisk() { save_tick(1); }
  void save_tick(std::uint64_t tick) {
    writer_.commit({.state = std::make_shared<const Toy>(Toy::at(tick))});
  }

  support::TempFolder temp_;
  Path saves_ = temp_.path() / "saves";
  SlotId id_{"slot"};
  Store store_{saves_, toy_schema()};
  Store other_{saves_, toy_schema()};
  detail::SlotWriter writer_{store_.saves_folder(), id_, {}, {}};
};

TEST_F(RealDisk, SavedMeansFoundAfterTheFolderIsReplacedByACopy) {
  namespace fs = std::filesystem;
  fs::copy(saves_, temp_.path() / "backup", fs::copy_options::recursive);
  save_tick(2);
  fs::rename(saves_, temp_.path() / "aside");
  fs::rename(temp_.path() / "backup", saves_);
  save_tick(2);
  EXPECT_EQ(other_.read(id_)->checkpoint.tick, 2);
  EXPECT_TRUE(other_.list()->front().in_use);
}

TEST_F(RealDisk, SavedMeansFoundAfterTheOpenFileIsReplacedByACopy) {
  for (const auto& entry : system_files()->list(saves_ / "slot")) {
    const Path file = saves_ / "slot" / entry.name;
    std::filesystem::rename(file, temp_.path() / entry.name);
    std::filesystem::copy(temp_.path() / entry.name, file);
  }
  save_tick(2);
  EXPECT_EQ(other_.read(id_)->checkpoint.tick, 2);
}

TEST_F(RealDisk, SavingGoesOnWhereThereAreNoLocks) {
  writer_.unlock();
  locks_are_unsupported = true;
  const auto saved = attempt([&] { save_tick(2); });
  const auto loaded = other_.load(id_);
  locks_are_unsupported = false;
  EXPECT_TRUE(saved);
  EXPECT_EQ(loaded->checkpoint.tick, 2);
}

TEST_F(RealDisk, AnIdInCapitalsIsTheSameSlotWithTheSameLock) {
  EXPECT_EQ(other_.load({"SLOT"}).error().kind(), Error::Kind::in_use);
  EXPECT_EQ(store_.remove({"SLOT"}).error().kind(), Error::Kind::in_use);
  EXPECT_EQ(other_.read({"SLOT"})->slot.id, id_);
}

TEST_F(RealDisk, AnExportFollowsALinkAndLeavesAPipeAlone) {
  const Path link = temp_.path() / "link";
  const Path pipe = temp_.path() / "pipe";
  std::filesystem::create_symlink("target", link);
  ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
  for (const std::uint64_t tick : {2, 3}) {
    save_tick(tick);
    ASSERT_TRUE(store_.export_to(id_, link));
    EXPECT_EQ(store_.read(*store_.import_from(temp_.path() / "target"))->checkpoint.tick, tick);
  }
  EXPECT_TRUE(std::filesystem::is_symlink(link));
  EXPECT_THAT(store_.export_to(id_, pipe).error().message(), HasSubstr("a pipe or a device"));
  EXPECT_TRUE(std::filesystem::is_fifo(pipe));
}

TEST_F(RealDisk, AFileNeverTakesTheNumberOfAClosedStandardOutput) {
  const int output = ::dup(STDOUT_FILENO);
  ::close(STDOUT_FILENO);
  const auto file = system_files()->create(temp_.path() / "file");
  const auto printed = ::write(STDOUT_FILENO, "event", 5);
  ::dup2(output, STDOUT_FILENO);
  ::close(output);
  EXPECT_EQ(printed, -1);
  EXPECT_EQ(support::read_file(temp_.path() / "file"), "");
}

}  // namespace
}  // namespace save::test
