#include "save/slots/retention.hpp"
#include "tests/save/store/machine.hpp"

namespace save::test {
namespace {

TEST(History, EveryCheckpointLoadsInAnyOrderWithItsOwnHash) {
  Machine machine;
  machine.cadence.file_time = 70s;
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
  machine.cadence.retention.files = 12;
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
  machine.cadence.retention.files = 3;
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
  machine.start();
  machine.play(1200, 5min);
  machine.play(700);
  const std::vector<Checkpoint> history = machine.store.history(machine.id).value();
  const Duration end = history.back().played;
  EXPECT_LT(machine.files().size(), 100);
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
    machine.play(2, 3s);
    machine.quit();
    machine.resume();
  }
  EXPECT_LT(machine.files().size(), 100);
  EXPECT_EQ(machine.store.history(machine.id)->front().tick, 1);
  EXPECT_EQ(machine.loaded_tick(), 2000);
}

std::vector<detail::FileSpan> kept_after_a_day(std::uint64_t file_bytes,
                                               std::uint64_t state_bytes) {
  std::vector<detail::FileSpan> files;
  for (std::uint64_t i = 0; i < 288; ++i) {
    if (!files.empty()) files.back().holds_tip = false;
    files.push_back(
        {{1, 2 * i}, {1, 2 * i + 1}, i * 5min, (i + 1) * 5min, file_bytes, state_bytes, true});
    auto pruned = detail::files_to_prune(files, {}, files.back().to);
    std::sort(pruned.rbegin(), pruned.rend());
    for (const std::size_t at : pruned)
      files.erase(files.begin() + static_cast<std::ptrdiff_t>(at));
  }
  return files;
}

TEST(History, TheCapIs32MegabytesOrEightStates) {
  constexpr std::uint64_t megabyte = 1U << 20;
  const auto small = kept_after_a_day(megabyte, 1000);
  EXPECT_EQ(small.size(), 32);
  EXPECT_EQ(small.front().from, 0min);
  const auto large = kept_after_a_day(20 * megabyte, 15 * megabyte);
  EXPECT_EQ(large.size(), 6);
  EXPECT_EQ(large.front().from, 0min);
  EXPECT_EQ(large[3].to, 24h - 10min);
}

TEST(Bin, KeepsASlotForThirtyDays) {
  Machine machine;
  machine.start();
  machine.play(1);
  EXPECT_EQ(machine.store.remove(machine.id).error().kind(), Error::Kind::in_use);
  machine.quit();
  const auto delete_a_copy_after = [&](std::chrono::days days) {
    SlotId copy = machine.store.duplicate(machine.id, "Copy").value();
    machine.now += days;
    machine.store.remove(copy).value();
    return copy;
  };
  const SlotId first = delete_a_copy_after({});
  const SlotId second = delete_a_copy_after(std::chrono::days(29));
  EXPECT_EQ(machine.store.list()->size(), 1);
  EXPECT_EQ(machine.store.bin()->at(1).slot.id, first);
  EXPECT_EQ(machine.store.thumbnail(first).value(), machine.store.thumbnail(machine.id).value());
  delete_a_copy_after(std::chrono::days(2));
  EXPECT_FALSE(machine.store.undo_remove(first));
  ASSERT_TRUE(machine.store.undo_remove(second));
  EXPECT_EQ(machine.store.read(second)->slot.name, "Copy");
}

TEST(Bin, IsNotEmptiedWhenAClockThatWasBehindIsPutRight) {
  Machine machine;
  machine.start();
  machine.play(1);
  const SlotId copy = machine.store.duplicate(machine.id, "Copy").value();
  const WallTime right = std::exchange(machine.now, {});
  ASSERT_TRUE(machine.store.remove(copy));
  machine.now = right;
  machine.quit();
  EXPECT_EQ(machine.store.bin()->size(), 1);
  ASSERT_TRUE(machine.store.purge(copy));
  EXPECT_TRUE(machine.store.bin()->empty());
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
