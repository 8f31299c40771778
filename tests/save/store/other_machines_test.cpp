#include "tests/save/store/machine.hpp"
#include "tests/support/temp_folder.hpp"

namespace save::test {
namespace {

/// What a sync tool does: both versions of a file that differs are kept.
void merge_into(Machine& to, const Machine& from) {
  const std::vector<Path> ours = to.files();
  for (const Path& file : from.files()) {
    const bool clash = std::count(ours.begin(), ours.end(), file) != 0 &&
                       to.disk->get(file) != from.disk->get(file);
    const Path name =
        clash ? Path(file).replace_extension().string() + " (conflict).save" : file.string();
    to.disk->put(name, from.disk->get(file));
  }
}

TEST(OtherPrograms, ASecondCopyIsToldAndMayPlayACopy) {
  const support::TempFolder folder;
  Store first(folder.path(), toy_schema());
  Store second(folder.path(), toy_schema());
  const SlotId id{"slot"};
  std::optional<detail::SlotWriter> playing(std::in_place, first.saves_folder(), id,
                                            detail::Label(), Duration());
  playing->commit({.state = std::make_shared<const Toy>(Toy::at(3))});

  EXPECT_FALSE(first.list()->front().in_use);
  EXPECT_TRUE(second.list()->front().in_use);
  EXPECT_EQ(second.load(id).error().kind(), Error::Kind::in_use);
  EXPECT_EQ(second.remove(id).error().kind(), Error::Kind::in_use);
  EXPECT_EQ(second.rename(id, "x").error().kind(), Error::Kind::in_use);
  EXPECT_TRUE(second.load(second.duplicate(id, "Copy").value())->state<Toy>() == Toy::at(3));
  playing.reset();
  EXPECT_TRUE(second.load(id));
}

TEST(OtherMachines, BothLinesAreOfferedAndKeptUntilOneIsPicked) {
  Machine home;
  home.policy.retention = {.bytes = 8000, .files = 4};
  home.start();
  home.play(3);
  home.quit();
  const auto away = home.clone();
  away->resume();
  const Checkpoint theirs = away->play(20);
  away->commit("their camp");
  away->quit();
  home.now += 1h;
  home.resume();
  home.play(2);
  home.commit("our camp");
  home.quit();
  merge_into(home, *away);

  ASSERT_EQ(home.slot().tips.size(), 2);
  EXPECT_EQ(home.slot().tips[0].played, 5s);
  EXPECT_EQ(home.slot().tips[1].played, 23s);

  home.resume();
  const Checkpoint ours = home.play(20, 5min);
  home.quit();
  ASSERT_EQ(home.slot().tips.size(), 2);
  EXPECT_EQ(home.slot().tips[1].bookmark, "their camp");
  EXPECT_EQ(home.loaded_tick(theirs.id), 23);

  home.resume(home.slot().tips[1].id);
  home.quit();
  EXPECT_FALSE(home.slot().diverged());
  EXPECT_EQ(home.loaded_tick(), 23);
  EXPECT_EQ(home.loaded_tick(ours.id), 25);
  EXPECT_GE(home.slot().tips[0].played, ours.played);
}

TEST(OtherMachines, ALineThatIsFarAheadPushesOutNoRecentPlay) {
  Machine home;
  home.policy = {.file_time = 1min, .retention = {.bytes = 150'000}};
  home.start();
  home.play(1);
  const auto away = home.clone();
  away->resume();
  away->play(40, 15min);
  merge_into(home, *away);
  const CheckpointId newest = home.play(400).id;
  const auto history = home.store.history(home.id).value();
  EXPECT_EQ(std::count_if(history.begin(), history.end(),
                          [&](const Checkpoint& each) { return each.id.run == newest.run; }),
            401);
}

TEST(OtherMachines, ACopyTakenInTheMiddleOfARunDivergesFromTheRestOfIt) {
  Machine home;
  home.start();
  home.play(3);
  const auto away = home.clone();
  home.play(4);
  away->resume();
  away->play(1);
  merge_into(home, *away);
  EXPECT_EQ(home.store.list()->front().tips.size(), 2);
}

TEST(OtherMachines, PruningAndOldFilesComingBackAreNoDivergence) {
  Machine machine;
  machine.policy.retention = {.bytes = 5000, .files = 3};
  machine.start();
  machine.play(2);
  const auto backup = machine.clone();
  for (int launch = 0; launch < 12; ++launch) {
    machine.quit();
    machine.resume();
    machine.play(2);
    ASSERT_FALSE(machine.slot().diverged());
  }
  merge_into(machine, *backup);
  EXPECT_FALSE(machine.slot().diverged());
  EXPECT_EQ(machine.loaded_tick(), 26);
}

TEST(OtherPrograms, TheNewestSlotComesFirstWhateverTheClockDid) {
  Machine machine;
  machine.now += std::chrono::years(50);
  machine.start("Future");
  machine.play(1);
  machine.now = {};
  machine.id = {"other"};
  machine.start("Past");
  machine.play(2);
  machine.now -= 1h;
  machine.play(1);
  EXPECT_EQ(machine.store.list()->front().name, "Past");
  EXPECT_EQ(machine.loaded_tick(), 3);
}

TEST(OtherPrograms, RenamedFilesAndStrayOnesChangeNothing) {
  Machine machine;
  machine.policy = {.file_time = 2s, .retention = {.files = 8}};
  machine.start();
  machine.play(7);
  machine.quit();
  int number = 0;
  for (const Path& file : machine.files()) {
    machine.disk->put(
        machine.folder() / (std::to_string(number) + (number % 2 == 0 ? ".SAVE" : ".bak")),
        machine.disk->get(file));
    machine.disk->erase(file);
    ++number;
  }
  const std::vector<Path> strays = {
      machine.folder() / "desktop.ini", machine.folder() / "._1.save",
      machine.folder() / "a.save.part", machine.folder() / "folder.save/file",
      "/home/saves/notes.txt",          "/home/saves/.stfolder/x",
      "/home/saves/photos/cat.png"};
  for (const Path& stray : strays) machine.disk->put(stray, "KEEPSAVE, cut short");

  ASSERT_EQ(machine.store.list()->size(), 1);
  EXPECT_EQ(machine.resume().slot.status, Slot::Status::ok);
  machine.play(20);
  EXPECT_EQ(machine.loaded_tick(), 27);
  EXPECT_EQ(machine.slot().name, "Ada");
  for (const Path& stray : strays) EXPECT_EQ(machine.disk->get(stray), "KEEPSAVE, cut short");
}

TEST(OtherPrograms, AFormatYetToComeIsNewerAndNeverTouchedOrPassedOver) {
  Machine machine;
  machine.start();
  const Checkpoint old = machine.play(2);
  machine.quit();
  machine.disk->put(machine.folder() / "later.save",
                    detail::seal(detail::FileKind::save, {3, old.stamp + 5, "anything"}));
  const std::size_t before = machine.disk->fingerprint();

  EXPECT_EQ(machine.store.list()->front().status, Slot::Status::newer);
  EXPECT_EQ(machine.store.list()->front().stamp, old.stamp + 5);
  EXPECT_EQ(machine.store.load(machine.id).error().kind(), Error::Kind::newer);
  EXPECT_EQ(machine.store.restore(machine.id, old.id).error().kind(), Error::Kind::newer);
  EXPECT_EQ(machine.store.rename(machine.id, "x").error().kind(), Error::Kind::newer);
  EXPECT_EQ(machine.store.remove(machine.id).error().kind(), Error::Kind::newer);
  EXPECT_THAT(machine.store.verify(machine.id).value(),
              testing::Each(
                  testing::Field(&FileReport::verdict, testing::Ne(FileReport::Verdict::damaged))));
  EXPECT_EQ(machine.disk->fingerprint(), before);
}

TEST(OtherPrograms, NamesAndFoldersMayHoldAnything) {
  const support::TempFolder temp;
  const std::string name = std::string("../%s%n {} ##id 名前 Ж\n\x1b[2J") + '\0';
  Store store(temp.path() / "sauvegardes é 名 %s {}" / "deeper/", toy_schema());
  detail::Label label;
  label.rename(name);
  detail::SlotWriter writer(store.saves_folder(), {"slot"}, label, {});
  writer.commit({.state = std::make_shared<const Toy>(), .bookmark = name});
  writer.write_bookmarks();
  EXPECT_EQ(store.list()->at(0).name, name);
  EXPECT_EQ(store.history({"slot"})->at(0).bookmark, name);
  for (const char* id : {"../deeper/slot", "..", "", "/", "slot/"}) {
    EXPECT_EQ(store.load({id}).error().kind(), Error::Kind::not_found) << id;
  }
  EXPECT_THAT(store.rename({"slot"}, std::string(2000, 'x')).error().message(),
              HasSubstr("too long"));
}

}  // namespace
}  // namespace save::test
