#include "save/slots/retention.hpp"
#include "tests/save/store/machine.hpp"

namespace save::test {
namespace {

TEST(History, EveryCheckpointLoadsInAnyOrderWithItsOwnHash) {
  Machine machine;
  machine.policy.file_time = 70s;
  machine.start();
  machine.play(150);
  std::vector<Checkpoint> history = machine.store.history(machine.id).value();
  ASSERT_EQ(history.size(), 150);
  std::shuffle(history.begin(), history.end(), std::mt19937(3));
  for (const Checkpoint& checkpoint : history) {
    const Toy expected = Toy::at(checkpoint.tick);
    EXPECT_TRUE(*static_cast<const Toy*>(machine.store.peek(machine.id, checkpoint.id)->get()) ==
                expected);
    EXPECT_EQ(checkpoint.hash, state_hash(expected));
    EXPECT_EQ(checkpoint.records, 1 + expected.crates.size() + expected.counters.size());
    EXPECT_EQ(*checkpoint.summary, support::toy_game().summarize(expected));
  }
}

TEST(History, QuittingWritesOnlyTheFilesThatItLacks) {
  Machine machine;
  machine.start();
  machine.play(3);
  machine.quit();
  EXPECT_EQ(machine.files(".save").size(), 2);
  const std::size_t before = machine.disk->fingerprint();
  for (int launch = 0; launch < 50; ++launch) {
    machine.resume();
    machine.quit();
  }
  EXPECT_EQ(machine.disk->fingerprint(), before);
}

TEST(History, GoingBackDestroysNothing) {
  Machine machine;
  machine.policy.retention.bytes = 30'000;
  machine.start();
  const Checkpoint early = machine.play(2);
  machine.play(5, 5min);
  const Checkpoint late = machine.play(50);
  machine.quit();

  const Checkpoint restored = machine.store.restore(machine.id, early.id).value();
  EXPECT_EQ(machine.loaded_tick(), 2);
  EXPECT_EQ(restored.played, late.played);
  EXPECT_EQ(restored.marks.at(0).kind, Mark::Kind::went_back);

  // Many small steps back do not push out the large one.
  for (int retry = 0; retry < 20; ++retry) {
    machine.resume(retry == 0 ? restored.id : machine.store.history(machine.id)->rbegin()[1].id);
    machine.play(2, 5min);
  }
  EXPECT_EQ(machine.loaded_tick(late.id), 57);
  EXPECT_TRUE(machine.store.read(machine.id, late.id)->checkpoint.left_behind);
}

TEST(History, ABookmarkOutlivesPruningUntilItIsRemoved) {
  Machine machine;
  machine.policy.retention.bytes = 2000;
  machine.start();
  machine.play(3, 5min);
  const CheckpointId camp = machine.commit("camp")->id;
  machine.play(20, 5min);
  ASSERT_TRUE(machine.store.set_bookmark(machine.id, camp, "old camp"));
  machine.play(2, 5min);
  EXPECT_EQ(machine.store.read(machine.id, camp)->checkpoint.bookmark, "old camp");
  ASSERT_TRUE(machine.store.set_bookmark(machine.id, camp, std::nullopt));
  machine.play(2, 5min);
  EXPECT_EQ(machine.store.read(machine.id, camp).error().kind(), Error::Kind::not_found);
  EXPECT_EQ(machine.files(".label").size(), 2);
}

TEST(History, AHundredHoursStillReachTheFirst) {
  Machine machine;
  machine.policy.retention.bytes = 400'000;  // The toy's saves are a hundredth of a real game's.
  machine.start();
  machine.play(1200, 5min);
  machine.play(700);
  const std::vector<Checkpoint> history = machine.store.history(machine.id).value();
  const Duration end = history.back().played;
  EXPECT_LE(machine.files().size(), 20);
  EXPECT_LT(history.front().played, 1h);
  EXPECT_EQ(std::count_if(history.begin(), history.end(),
                          [&](const Checkpoint& each) { return end - each.played < 10min; }),
            600);
  for (std::size_t i = 1; i < history.size(); ++i) {
    EXPECT_LE(history[i].played - history[i - 1].played, 5min + (end - history[i].played) / 4);
  }
}

TEST(History, AThousandShortLaunchesStillReachTheFirst) {
  Machine machine;
  machine.start();
  for (int launch = 0; launch < 1000; ++launch) {
    const std::vector<Path> before = launch == 0 ? std::vector<Path>() : machine.files();
    machine.play(2, 3s);
    machine.quit();
    machine.resume();
    const std::vector<Path> after = machine.files();
    const auto kept = std::ranges::count_if(
        before, [&](const Path& it) { return std::ranges::contains(after, it); });
    ASSERT_LE(after.size(), 20);
    ASSERT_GE(kept + 5, std::ssize(before));
  }
  EXPECT_LE(machine.files().size(), 20);
  EXPECT_EQ(machine.store.history(machine.id)->front().tick, 1);
  EXPECT_EQ(machine.loaded_tick(), 2000);
}

/// A day of saves, each of which lasts `each`.
std::vector<detail::SaveSpan> kept_after_a_day(std::uint64_t length, std::uint64_t state_bytes,
                                               Duration each) {
  std::vector<detail::SaveSpan> saves;
  for (std::uint64_t i = 0; i * each < 24h; ++i) {
    if (!saves.empty()) saves.back().holds_tip = false;
    saves.push_back(
        {{1, 2 * i}, {1, 2 * i + 1}, i * each, (i + 1) * each, length, state_bytes, length, true});
    const auto plan = detail::plan_retention(saves, {}, saves.back().to);
    for (std::size_t at = 0; at < saves.size(); ++at)
      saves[at].length = saves[at].active_length = plan.lengths[at];
    std::erase_if(saves, [](const detail::SaveSpan& save) { return save.length == 0; });
  }
  return saves;
}

TEST(History, TheCapIs32MegabytesOrTwelveStatesAndTheDistantPastHasItsShare) {
  constexpr std::uint64_t megabyte = 1U << 20;
  for (const auto& [state, cap] :
       {std::pair(megabyte / 3, 32 * megabyte), {15 * megabyte, 180 * megabyte}}) {
    const auto kept = kept_after_a_day(3 * state, state, 1min);
    std::uint64_t total = 0;
    for (const detail::SaveSpan& save : kept) total += save.length;
    EXPECT_LE(total, cap);
    EXPECT_GT(total, cap * 3 / 4);
    EXPECT_EQ(kept.front().from, 0min);
    EXPECT_LT(kept[1].from, 23h + 50min);
  }
}

TEST(History, AtItsCapAFastChangingWorldStillReachesBackWithGapsThatGrow) {
  Machine machine;
  machine.policy = {.file_time = 13s, .retention = {.bytes = 100'000}};
  machine.start();
  machine.play(3600);
  const std::vector<std::uint64_t> ticks = machine.ticks_in_history();
  EXPECT_LE(machine.bytes_in_slot(), 110'000);
  EXPECT_EQ(ticks.front(), 1);
  EXPECT_EQ(ticks.rbegin()[99], 3501);
  for (std::size_t i = 1; i < ticks.size(); ++i)
    EXPECT_LE(ticks[i] - ticks[i - 1], 13 + (3600 - ticks[i]) / 2);
  for (const Checkpoint& each : *machine.store.history(machine.id)) {
    if (each.tick > 1000) break;
    EXPECT_EQ(machine.loaded_tick(each.id), each.tick);
  }
}

TEST(History, AWorldThatRunsByItselfPushesNoneOutAndTheSlotStaysSmall) {
  Machine machine;
  machine.policy = {.file_time = 13s, .retention = {.bytes = 30'000}};
  machine.start();
  machine.play(400);
  std::vector<std::uint64_t> ticks = machine.ticks_in_history();
  for (int minute = 0; minute < 600; ++minute) {
    machine.toy.step();
    machine.writer->commit({.state = std::make_shared<const Toy>(machine.toy),
                            .played = machine.played,
                            .idle = true});
    machine.writer->tidy();
    // By now a new file has begun, so whatever the play before had made due has been pruned.
    if (minute == 30) ticks = machine.ticks_in_history();
  }
  ticks.back() = 1000;
  EXPECT_EQ(machine.ticks_in_history(), ticks);
  EXPECT_TRUE(std::ranges::contains(ticks, 350));
  EXPECT_LT(machine.bytes_in_slot(), 50'000);
}

TEST(History, GoingBackPrunesNothingUnderTheCap) {
  Machine machine;
  machine.start();
  for (int launch = 0; launch < 95; ++launch) {
    machine.play(2);
    machine.quit();
    machine.resume();
  }
  machine.quit();
  const std::vector<Checkpoint> before = *machine.store.history(machine.id);
  ASSERT_EQ(before.size(), 190);
  for (int i = 1; i < 6; ++i) ASSERT_TRUE(machine.store.restore(machine.id, before[i].id));
  const std::vector<Checkpoint> after = *machine.store.history(machine.id);
  for (const Checkpoint& each : before)
    EXPECT_TRUE(std::ranges::contains(after, each.id, &Checkpoint::id));
  EXPECT_LE(machine.files().size(), 20);
}

TEST(History, ACapOfZeroKeepsTwoCopiesOfTheNewestStateAndNoMore) {
  Machine machine;
  machine.policy.retention.bytes = 0;
  machine.start();
  machine.play(20);
  machine.quit();
  EXPECT_THAT(machine.ticks_in_history(), testing::ElementsAre(20));
  EXPECT_EQ(machine.files(".save").size(), 2);
}

TEST(History, AFileThatCannotBeRemovedHoldsUpNoPruning) {
  Machine machine;
  machine.policy = {.file_time = 1s, .retention = {.bytes = 5000}};
  machine.start();
  machine.play(1);
  machine.disk->put(machine.folder() / ".draft-stuck", "");
  machine.disk->before_each([](SimulatedFiles::Call call, const Path& path) {
    if (call == SimulatedFiles::Call::remove && path.filename() == ".draft-stuck")
      throw Error(Error::Kind::io, "Not permitted.");
  });
  machine.play(100);
  EXPECT_LT(machine.bytes_in_slot(), 7000);
}

/// A slot that is being played, and a copy of it in the bin.
class Bin : public testing::Test {
 protected:
  Bin() {
    machine_.start();
    machine_.play(1);
    copy_ = *machine_.store.duplicate(machine_.id, "Copy");
  }

  void launch_after(std::chrono::hours time) {
    machine_.now += time;
    machine_.resume();
    machine_.play(1);
    machine_.quit();
  }

  Machine machine_;
  SlotId copy_;
};

TEST_F(Bin, KeepsASlotForThirtyDaysOfPlay) {
  Store& store = machine_.store;
  EXPECT_EQ(store.remove(machine_.id).error().kind(), Error::Kind::in_use);
  ASSERT_TRUE(store.remove(copy_));
  EXPECT_EQ(store.list()->size(), 1);
  EXPECT_EQ(*store.thumbnail(copy_), *store.thumbnail(machine_.id));
  for (int half_day = 0; half_day < 40; ++half_day) launch_after(12h);
  EXPECT_EQ(store.bin()->at(0).days_left, 10);
  ASSERT_TRUE(store.undo_remove(copy_));
  EXPECT_EQ(store.read(copy_)->slot.name, "Copy");

  ASSERT_TRUE(store.remove(copy_));
  for (int day = 0; day < 30; ++day) launch_after(24h);
  EXPECT_EQ(store.bin()->size(), 1);
  launch_after(24h);
  EXPECT_FALSE(store.undo_remove(copy_));
}

TEST_F(Bin, IsNotEmptiedByAClockThatIsAhead) {
  ASSERT_TRUE(machine_.store.remove(copy_));
  for (const int years : {1, 1, -2, 5, -5}) launch_after(years * 8760h);
  EXPECT_TRUE(machine_.store.undo_remove(copy_));
}

TEST_F(Bin, IsNotEmptiedWhenAClockThatWasBehindIsPutRight) {
  const WallTime right = std::exchange(machine_.now, {});
  ASSERT_TRUE(machine_.store.remove(copy_));
  machine_.now = right;
  machine_.quit();
  EXPECT_EQ(machine_.store.bin()->size(), 1);
  ASSERT_TRUE(machine_.store.purge(copy_));
  EXPECT_TRUE(machine_.store.bin()->empty());
}

TEST(Export, OfADamagedSlotDoesNotReplaceAGoodOne) {
  Machine machine;
  machine.start();
  machine.play(3);
  machine.quit();
  for (int again = 0; again < 2; ++again)
    ASSERT_TRUE(machine.store.export_to(machine.id, "/home/kept"));
  for (const Path& file : machine.files(".save")) machine.flip(file, 40);
  EXPECT_FALSE(machine.store.export_to(machine.id, "/home/kept"));
  EXPECT_TRUE(machine.store.export_to(machine.id, "/home/for-a-bug-report"));
  EXPECT_EQ(machine.store.read(machine.store.import_from("/home/kept").value())->checkpoint.tick,
            3);
}

TEST(Export, CarriesTheWholeSlotAndIsRefusedIfSpoiled) {
  Machine machine;
  machine.start();
  machine.play(3, 3min);
  machine.commit("camp");
  ASSERT_TRUE(machine.store.export_to(machine.id, "/home/sent"));
  ASSERT_TRUE(machine.store.export_to(machine.id, "/home/sent"));
  machine.disk->put("/home/thesis", "years of work");
  EXPECT_FALSE(machine.store.export_to(machine.id, "/home/thesis"));
  EXPECT_THAT(machine.store.import_from("/home/thesis").error().message(),
              HasSubstr("/home/thesis: it is not an exported save"));

  Machine other;
  const std::string whole = machine.disk->get("/home/sent");
  for (std::size_t byte = 0; byte < whole.size(); ++byte) {
    other.disk->put("/sent", whole);
    other.flip("/sent", byte);
    ASSERT_FALSE(other.store.import_from("/sent")) << byte;
    other.disk->put("/sent", whole.substr(0, byte));
    ASSERT_FALSE(other.store.import_from("/sent")) << byte;
  }
  EXPECT_TRUE(other.store.list()->empty());
  other.disk->put("/sent", whole);
  other.id = other.store.import_from("/sent").value();
  EXPECT_EQ(other.slot().name, "Ada");
  EXPECT_EQ(other.store.history(other.id)->size(), 4);
  EXPECT_EQ(other.slot().tips[0].bookmark, "camp");

  other.disk->put("/one.save", machine.disk->get(machine.newest_file()));
  other.id = other.store.import_from("/one.save").value();
  EXPECT_EQ(other.loaded_tick(), 3);
}

}  // namespace
}  // namespace save::test
