#include "tests/save/keeper/autosave_fixture.hpp"

namespace save::test {
namespace {

TEST_F(Autosave, WritesEachSecondOfSafePlayWithoutTheIcon) {
  wait_until([](const Status& status) { return !status.show_icon; });
  play(35);
  EXPECT_THAT(saved_ticks(), ElementsAre(10, 20, 30));
  EXPECT_FALSE(saves_.status().show_icon);
}

TEST_F(Autosave, WaitsForASafeMoment) {
  play(25, {.unsafe = "in a fight"});
  saves_.save_soon(Mark{Mark::Kind::progress, "Won"});
  play(2, {.unsafe = "in a fight"});
  EXPECT_EQ(saves_.status().held_back, "in a fight");
  EXPECT_THAT(saves_.bookmark(toy_).get().error().message(), HasSubstr("in a fight"));
  play(1);
  EXPECT_THAT(saved_ticks(), ElementsAre(28));
  EXPECT_EQ(saves_.status().last_saved->marks.at(0).text, "Won");
}

TEST_F(Autosave, AnEventDoesNotWaitForTheWriteInterval) {
  saves_.set_write_interval(1min);
  play(25);
  EXPECT_THAT(saved_ticks(), ElementsAre());
  saves_.save_soon();
  play(1);
  EXPECT_THAT(saved_ticks(), ElementsAre(26));
}

TEST_F(Autosave, TheLastSafeSnapshotIsWrittenWhenTheIntervalPassesInAFight) {
  saves_.set_write_interval(5s);
  play(25);
  play(30, {.unsafe = "in a fight"});
  EXPECT_THAT(saved_ticks(), ElementsAre(20));
}

TEST_F(Autosave, ANightIdleWritesNothingAndAgesNoHistory) {
  play(13);
  play(7, {.active = false});
  EXPECT_THAT(saved_ticks(), ElementsAre(10, 20));
  const std::size_t before = disk_->fingerprint();
  for (int minute = 0; minute < 600; ++minute) saves_.update(toy_, 1min, {.active = false});
  catch_up();
  EXPECT_EQ(disk_->fingerprint(), before);
  EXPECT_LT(saves_.finish(toy_).get()->played, 1min);
}

TEST_F(Autosave, WithNoSlotNothingIsCopiedOrWritten) {
  saves_.leave();
  catch_up();
  const std::size_t before = disk_->fingerprint();
  saves_.save_soon();
  play(30);
  EXPECT_FALSE(saves_.finish(toy_).get());
  EXPECT_EQ(saves_.status().snapshots, 0);
  EXPECT_EQ(disk_->fingerprint(), before);
}

TEST_F(Autosave, TheMainThreadNeverTouchesTheDisk) {
  std::atomic<int> calls = 0;
  disk_->before_each([&, main = std::this_thread::get_id()](Call, const Path&) {
    EXPECT_NE(std::this_thread::get_id(), main);
    ++calls;
  });
  play(20);
  const CheckpointId camp = saves_.bookmark(toy_, "camp").get()->id;
  play(20);
  EXPECT_TRUE(saves_.picture(id_, camp).get());
  saves_.resume(saves_.load(id_, camp).get().value(), toy_);
  EXPECT_TRUE(saves_.start({"Bea"}, toy_));
  EXPECT_TRUE(saves_.finish(toy_).get());
  catch_up();
  disk_->before_each({});
  EXPECT_GT(calls, 100);
}

TEST_F(Autosave, AStuckWriteHoldsUpNoCallAndQueuesOnlyWhatItMust) {
  stick_in_next_write();
  saves_.save_soon(Mark{Mark::Kind::place, "Mill"});
  run(500);
  const auto bookmark = saves_.bookmark(toy_);
  run(500);
  const auto list = saves_.list();
  EXPECT_EQ(saves_.status().waiting, 3);
  EXPECT_TRUE(saves_.take_events().empty());
  EXPECT_TRUE(saves_.status().show_icon);
  unstick_.release();
  EXPECT_THAT(saved_ticks(), ElementsAre(10, 510, 1010));
  EXPECT_EQ(bookmark.get()->marks.at(0).text, "Mill");
}

TEST_F(Autosave, QuittingInTheMiddleOfAWriteStoresTheExactTick) {
  stick_in_next_write();
  run(3, {.unsafe = "falling"});
  const auto done = saves_.finish(toy_);
  EXPECT_FALSE(done.ready());
  unstick_.release();
  EXPECT_EQ(done.get()->hash, state_hash(toy_));
  std::mt19937 random;
  const Store after("/saves", Schema::of<Toy>(),
                    disk_->after_crash(SimulatedFiles::Loss::everything, random));
  EXPECT_TRUE(after.read(id_)->state<Toy>() == Toy::at(13));
}

TEST_F(Autosave, ContinueFindsTheSlotThatWasBegunInTheMiddleOfAWrite) {
  stick_in_next_write();
  run(10);
  const SlotId next = saves_.start({"Bea"}, toy_).value();
  unstick_.release();
  EXPECT_THAT(saved_ticks(), ElementsAre(10, 20, 20));
  EXPECT_EQ(saves_.list().get()->front().id, next);
}

TEST_F(Autosave, AFullDiskWarnsOnceAndTheNewestSnapshotIsWrittenWhenItCanBe) {
  disk_->fill_up(true);
  play(30);
  EXPECT_THAT(saves_.status().failure->message(), HasSubstr("No space left"));
  EXPECT_EQ(saves_.take_events().size(), 1);
  EXPECT_EQ(saves_.read_ahead(id_).get()->checkpoint.tick, 0);
  disk_->fill_up(false);
  wait_until([](const Status& status) { return !status.failure && status.waiting == 0; });
  EXPECT_EQ(saved_ticks().back(), 30);
}

TEST_F(Autosave, AFailedQuitCanBeTriedAgainOrGoToAnotherFolder) {
  disk_->before_each([](Call call, const Path& path) {
    if (SimulatedFiles::changes_disk(call) && path.native().starts_with("/saves"))
      throw Error(Error::Kind::io, "Read-only.");
  });
  run(5);
  EXPECT_FALSE(saves_.finish(toy_).get());
  const SlotId rescued = saves_.save_elsewhere(toy_, "/stick", "Ada").get()->back();
  EXPECT_TRUE(Store("/stick", Schema::of<Toy>(), disk_).read(rescued)->state<Toy>() == toy_);
  disk_->before_each({});
  wait_until([](const Status& status) { return !status.failure; });
  EXPECT_EQ(saves_.finish(toy_).get()->tick, 5);
}

TEST_F(Autosave, AFailingSlotHoldsUpNoOtherAndIsWrittenLater) {
  disk_->before_each([folder = "/saves/" + id_.text](Call call, const Path& path) {
    if (SimulatedFiles::changes_disk(call) && path.native().starts_with(folder))
      throw Error(Error::Kind::io, "Read-only.");
  });
  run(10);
  ASSERT_TRUE(saves_.start({"Bea"}, toy_));
  EXPECT_TRUE(saves_.finish(toy_).get());
  disk_->before_each({});
  wait_until([](const Status& status) { return !status.failure && status.waiting == 0; });
  EXPECT_EQ(saves_.read_ahead(id_).get()->checkpoint.tick, 10);
}

TEST_F(Autosave, AnotherFolderAlsoGetsAGameThatWasLeftUnsaved) {
  disk_->before_each([](Call call, const Path& path) {
    if (SimulatedFiles::changes_disk(call) && path.native().starts_with("/saves"))
      throw Error(Error::Kind::io, "Read-only.");
  });
  run(25);
  saves_.replace(toy_, {});
  ASSERT_TRUE(saves_.start({"Bea"}, toy_));
  run(3);
  ASSERT_EQ(saves_.save_elsewhere(toy_, "/stick", "Bea").get()->size(), 2);
  std::map<std::string, std::uint64_t> ticks;
  const Store stick("/stick", Schema::of<Toy>(), disk_);
  for (const Slot& slot : stick.list().value()) ticks[slot.name] = slot.tips.at(0).tick;
  EXPECT_THAT(ticks, ElementsAre(testing::Pair("Ada", 25), testing::Pair("Bea", 3)));
}

TEST_F(Autosave, AStateThatBreaksAnInvariantIsRefusedVisibly) {
  play(10);
  toy_.counters.set(Id("broken"), 1);
  play(10);
  EXPECT_THAT(saves_.status().failure->message(), HasSubstr("a counter is broken"));
  EXPECT_FALSE(saves_.finish(toy_).get());
  EXPECT_EQ(saves_.read_ahead(id_).get()->checkpoint.tick, 10);
  toy_.counters.erase(Id("broken"));
  play(10);
  EXPECT_FALSE(saves_.status().failure);
}

TEST_F(Autosave, ARefusedStateDoesNotCostTheValidOneThatWaited) {
  saves_.set_write_interval(1min);
  run(50);
  toy_.counters.set(Id("broken"), 1);
  run(30);
  EXPECT_FALSE(saves_.finish(toy_).get());
  EXPECT_THAT(saved_ticks(), ElementsAre(50));
}

TEST_F(Autosave, ABookmarkThatCannotBeLabelledHoldsUpNoAutosave) {
  disk_->before_each([](Call call, const Path&) {
    if (call == Call::create) throw Error(Error::Kind::io, "Too many open files.");
  });
  EXPECT_FALSE(saves_.bookmark(toy_, "camp").get());
  run(20);
  wait_until([](const Status& status) { return status.last_saved->tick == 20; });
  disk_->before_each({});
  wait_until([](const Status& status) { return !status.failure; });
  EXPECT_EQ(saves_.history(id_).get()->at(1).bookmark, "camp");
}

TEST_F(Autosave, ATaskComesAfterTheSavesBeforeIt) {
  for (int round = 0; round < 20; ++round) {
    EXPECT_TRUE(saves_.rename(saves_.start({"Bea"}, toy_).value(), "Cy").get());
  }
}

TEST_F(Autosave, AKeptLoadDoesNotKeepTheSlotOrForgetItsPlayTime) {
  play(50);
  const auto kept = saves_.load(id_);
  saves_.resume(*kept.get(), toy_);
  const SlotId rescued = saves_.save_elsewhere(toy_, "/stick", "Ada").get()->back();
  EXPECT_EQ(Store("/stick", Schema::of<Toy>(), disk_).read(rescued)->checkpoint.played, 5s);
  saves_.leave();
  EXPECT_TRUE(saves_.remove(id_).get());
}

TEST_F(Autosave, ALoadThatFailsHalfWayChangesNothing) {
  play(30);
  const SlotId other = saves_.duplicate(id_, "Other").get().value();
  const std::size_t before = disk_->fingerprint();
  std::atomic<int> reads = 0;
  disk_->before_each([&](Call call, const Path&) {
    if (call == Call::read && ++reads > 3) throw Error(Error::Kind::io, "Input/output error.");
  });
  EXPECT_FALSE(saves_.load(other).get());
  disk_->before_each({});
  EXPECT_EQ(disk_->fingerprint(), before);
  EXPECT_EQ(saves_.current(), id_);
  play(10);
  EXPECT_THAT(saved_ticks(), ElementsAre(10, 20, 30, 40));
}

TEST_F(Autosave, LoadingAnOldMomentKeepsTheExactOneThatWasLeft) {
  play(10);
  const CheckpointId early = saves_.status().last_saved->id;
  run(17);
  saves_.resume(saves_.load(id_, early).get().value(), toy_);
  EXPECT_TRUE(toy_ == Toy::at(10));
  play(10);
  const std::vector<Checkpoint> history = saves_.history(id_).get().value();
  const auto left = std::find_if(history.begin(), history.end(),
                                 [](const Checkpoint& each) { return each.left_behind; });
  ASSERT_NE(left, history.end());
  EXPECT_EQ(left->tick, 27);
  EXPECT_EQ(history.back().tick, 20);
  EXPECT_EQ(history.back().played, 3700ms);
  EXPECT_EQ(saves_.picture(id_, left->id).get().value(), support::toy_picture(Toy::at(27)));
}

TEST_F(Autosave, ContinuePassesOverTestSlots) {
  const SlotId test = saves_.start({.name = "Test", .test = true}, toy_).value();
  EXPECT_EQ(saves_.load_newest().get()->slot.id, id_);
  EXPECT_EQ(saves_.load_newest(true).get()->slot.id, test);
}

class AutosaveWithoutPainter : public Autosave {
 protected:
  AutosaveWithoutPainter() : Autosave({}) {}
};

TEST_F(AutosaveWithoutPainter, StoresThePicturesThatItIsOffered) {
  ASSERT_TRUE(saves_.wants_picture());
  saves_.offer_picture(support::toy_picture(Toy::at(7)));
  EXPECT_FALSE(saves_.wants_picture());
  play(20);
  EXPECT_EQ(saves_.picture(id_, saves_.status().last_saved->id).get()->rgba[0], 7);
  run(300);
  ASSERT_TRUE(saves_.wants_picture());
  saves_.offer_picture({5, 5, {1, 2, 3}});
  run(1);
  EXPECT_TRUE(saves_.finish(toy_).get());
}

struct Witness {
  static inline std::atomic<int> freed_on_main = 0;
  static inline std::thread::id main;
  std::int32_t value = 0;
  Witness() = default;
  Witness(const Witness&) = default;
  Witness& operator=(const Witness&) = default;
  ~Witness() { freed_on_main += std::this_thread::get_id() == main ? 1 : 0; }
  void serialize(auto& ar) { ar(value); }
};

struct Witnesses {
  Table<Witness> all;
  void serialize(auto& ar) { ar(CEREAL_NVP(all)); }
};

TEST(Snapshots, AreFreedOffTheMainThread) {
  Witness::main = std::this_thread::get_id();
  Saves<Witnesses> saves({.folder = "/saves", .files = std::make_shared<SimulatedFiles>()});
  Witnesses state = saves.continue_or_start("Ada").value();
  Witness::freed_on_main = 0;
  for (int second = 0; second < 2000; ++second) {
    state.all.edit(Id("witness"), [](Witness& witness) { ++witness.value; });
    saves.update(state, 1s);
  }
  EXPECT_EQ(Witness::freed_on_main, 0);
}

}  // namespace
}  // namespace save::test
