// One long run through every kind of change, interrupted or failed at every call to the disk.

#include <set>
#include <unordered_set>

#include "tests/save/store/machine.hpp"

namespace save::test {
namespace {

using Call = SimulatedFiles::Call;
using Loss = SimulatedFiles::Loss;

/// What the player has been told, and what is under way and may or may not have happened.
struct Promises {
  std::optional<Checkpoint> saved;
  bool twice = false;
  std::set<std::string> names{"Ada"};
  std::optional<CheckpointId> bookmark;
  std::optional<CheckpointId> left_behind;
  bool may_be_in_bin = false;
  bool must_be_in_bin = false;
  std::ptrdiff_t damaged_files = 0;
  bool exported = false;
  std::vector<SlotId> copies;
  std::set<CheckpointId> history;  ///< What must stay. Thinning spares the first moment.
};

/// Each step can be tried again after it throws.
class LongRun {
 public:
  /// With `thins` the slot soon reaches its cap. Otherwise its files are only merged.
  explicit LongRun(bool thins = false) : thins_(thins) {
    machine.policy = {
        .file_time = 4s, .picture_time = 2s, .retention = {thins ? 6000 : UINT64_MAX, 4}};
    steps.emplace_back([this] { machine.start(); });
    add_play(9);
    steps.emplace_back(
        [this] { promises.bookmark = (promises.saved = machine.commit("camp"))->id; });
    add_play(6);
    add_quit();
    steps.emplace_back([this] {
      promises.names.insert("Bea");
      machine.store.rename(machine.id, "Bea").value();
      promises.names = {"Bea"};
    });
    add_transfers();
    add_bin();
    add_damage();
    steps.emplace_back([this] { machine.resume(); });
    add_play(5);
    steps.emplace_back([this] {
      promises.left_behind = promises.saved->id;
      machine.resume(promises.bookmark);
    });
    add_play(10);
    add_quit();
  }

  /// The first promise that a disk does not keep, or nothing.
  std::string broken_promise(const std::shared_ptr<SimulatedFiles>& disk) const {
    const auto outcome = attempt([&] { check(Machine(disk)); });
    return outcome ? "" : outcome.error().message();
  }

  Machine machine;
  Promises promises;
  std::vector<std::function<void()>> steps;
  bool retrying = false;

 private:
  bool thins_;

  static void expect(bool holds, const std::string& otherwise) {
    if (!holds) throw Error(Error::Kind::refused, otherwise);
  }

  void add_play(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      steps.emplace_back([this] {
        machine.toy.step();
        machine.played += 1s;
        promises.twice = false;
        promises.saved = machine.commit();
        if (!thins_ || promises.history.empty()) promises.history.insert(promises.saved->id);
        machine.writer->tidy();
      });
    }
  }

  void add_quit() {
    steps.emplace_back([this] {
      promises.saved = machine.writer->make_second_copy();
      promises.twice = true;
      machine.quit();
    });
  }

  void add_transfers() {
    steps.emplace_back(
        [this] { promises.copies.push_back(machine.store.duplicate(machine.id, "Bea").value()); });
    steps.emplace_back([this] {
      machine.store.export_to(machine.id, "/home/sent").value();
      promises.exported = true;
    });
    steps.emplace_back(
        [this] { promises.copies.push_back(machine.store.import_from("/home/sent").value()); });
    steps.emplace_back([this] {
      for (const SlotId& copy : std::exchange(promises.copies, {}))
        machine.disk->erase(machine.store.folder() / copy.text);
    });
  }

  void add_bin() {
    // A move whose sync failed has happened, and the player would see that.
    const auto in_bin = [this] { return !machine.store.inspect(machine.id); };
    steps.emplace_back([this, in_bin] {
      promises.may_be_in_bin = true;
      if (retrying && in_bin()) return;
      machine.store.remove(machine.id).value();
      promises.must_be_in_bin = true;
    });
    steps.emplace_back([this, in_bin] {
      promises.must_be_in_bin = false;
      if (retrying && !in_bin()) return;
      machine.store.undo_remove(machine.id).value();
      promises.may_be_in_bin = false;
    });
  }

  void add_damage() {
    steps.emplace_back([this] {
      promises.damaged_files = 2;
      promises.twice = false;
      if (!retrying) machine.flip(machine.files(".label").front(), 30);
      machine.disk->put(machine.folder() / "junk.save", "junk");
    });
  }

  void check(const Machine& after) const {
    const std::vector<Slot> slots = after.store.list().value();
    for (const SlotId& copy : promises.copies) after.store.inspect(copy).value();
    for (const Slot& slot : slots) check_slot(after, slot);
    if (promises.exported) Machine(after.clone()->disk).store.import_from("/home/sent").value();

    const bool listed = std::any_of(slots.begin(), slots.end(),
                                    [&](const Slot& slot) { return slot.id == after.id; });
    expect(!listed || !promises.must_be_in_bin, "a deleted slot came back");
    if (!promises.saved) return;
    if (!listed && promises.may_be_in_bin) {
      const auto undone = after.clone();
      undone->store.undo_remove(after.id).value();
      return check_history(*undone);
    }
    check_history(after);
  }

  void check_slot(const Machine& after, const Slot& slot) const {
    const Loaded loaded = after.store.read(slot.id).value();
    expect(loaded.state<Toy>() == Toy::at(loaded.checkpoint.tick), "a wrong state loaded");
    expect(slot.tips.size() == 1 && slot.tips[0].id == loaded.checkpoint.id, "the list is wrong");
    expect(promises.names.contains(slot.name), "the name is " + slot.name);
    expect(slot.id == after.id || loaded.checkpoint.tick >= 15, "a copy is incomplete");
    detail::Inventory inventory = after.inventory_of(after.store.folder() / slot.id.text);
    inventory.deepen(detail::Depth::verified);
    const auto& files = inventory.files();
    expect(std::count_if(files.begin(), files.end(), std::mem_fn(&detail::SlotFile::is_damaged)) <=
               promises.damaged_files,
           "a crash looks like damage");
  }

  void check_history(const Machine& after) const {
    const std::vector<Checkpoint> history = after.store.history(after.id).value();
    const auto find = [&](CheckpointId id) {
      const auto found = std::find_if(history.begin(), history.end(),
                                      [&](const Checkpoint& each) { return each.id == id; });
      expect(found != history.end(), "the checkpoint " + id.text() + " is gone");
      return *found;
    };
    expect(history.back().stamp >= promises.saved->stamp, "a reported save is gone");
    std::ranges::for_each(promises.history, find);
    if (promises.bookmark)
      expect(find(*promises.bookmark).bookmark == "camp", "the bookmark is gone");
    if (promises.left_behind && history.back().id.run != promises.left_behind->run) {
      expect(find(*promises.left_behind).left_behind, "the point left behind is not marked");
    }
    if (promises.twice) {
      detail::Inventory inventory = after.inventory_of(after.folder());
      expect(inventory.holders(promises.saved->id, detail::Depth::verified).size() >= 2,
             "there is one copy");
    }
  }
};

constexpr std::array orderly_losses = {Loss::everything, Loss::nothing, Loss::contents,
                                       Loss::earlier_names};

/// Whether history is thinned.
class PowerCut : public testing::TestWithParam<bool> {};

TEST_P(PowerCut, AtAnyCallLeavesEveryPromiseKept) {
  LongRun run(GetParam());
  std::mt19937 random(1);
  std::unordered_set<std::size_t> seen;
  const auto crash = [&](Loss loss) {
    const auto disk = run.machine.disk->after_crash(loss, random);
    if (!seen.insert(disk->fingerprint()).second && loss == Loss::random) return;
    ASSERT_EQ(run.broken_promise(disk), "");
    if (seen.size() % 16 != 0 || !Machine(disk).store.inspect(run.machine.id)) return;
    Machine next(disk);
    next.resume();
    const std::uint64_t tick = next.play(1).tick;
    next.quit();
    ASSERT_EQ(next.loaded_tick(), tick);
    ASSERT_EQ(next.slot().status, Slot::Status::ok);
    ASSERT_FALSE(next.slot().diverged());
  };
  const auto crash_every_way = [&] {
    for (const Loss loss : orderly_losses) crash(loss);
    for (int i = 0; i < 100 && !testing::Test::HasFailure(); ++i) crash(Loss::random);
  };
  run.machine.disk->before_each([&](Call call, const Path&) {
    if (SimulatedFiles::changes_disk(call) && !testing::Test::HasFailure()) crash_every_way();
  });
  for (const auto& step : run.steps) step();
  crash_every_way();
  RecordProperty("crash_states", static_cast<int>(seen.size()));
  EXPECT_GE(seen.size(), 5'000);
  EXPECT_EQ(run.machine.ticks_in_history().size() < 30, GetParam());
}

INSTANTIATE_TEST_SUITE_P(Crash, PowerCut, testing::Bool(), [](const auto& thins) {
  return thins.param ? "WhileThinning" : "WhileMerging";
});

TEST(Crash, TakingOutAnyOneSyncBreaksAPromise) {
  for (int victim = 0;; ++victim) {
    LongRun run;
    std::mt19937 random(1);
    int syncs = 0;
    bool caught = false;
    const auto crash = [&] {
      for (int i = 0; i < 12 && syncs > victim && !caught; ++i) {
        const Loss loss = i < 4 ? orderly_losses.at(i) : Loss::random;
        caught = !run.broken_promise(run.machine.disk->after_crash(loss, random)).empty();
      }
    };
    run.machine.disk->skip_sync = [&] { return syncs++ == victim; };
    run.machine.disk->before_each([&](Call call, const Path&) {
      if (SimulatedFiles::changes_disk(call)) crash();
    });
    std::size_t step = 0;
    for (; step < run.steps.size() && syncs <= victim; ++step) run.steps[step]();
    crash();
    if (syncs <= victim) {
      EXPECT_GT(victim, 50);
      return;
    }
    EXPECT_TRUE(caught) << "sync " << victim << " in step " << step - 1;
  }
}

/// Whether the failure lasts until the step has given up.
class Failure : public testing::TestWithParam<bool> {};

TEST_P(Failure, OfAnyCallLosesNothingAndTheNextTrySucceeds) {
  for (int victim = 0;; ++victim) {
    LongRun run;
    int calls = 0;
    run.machine.disk->before_each([&](Call, const Path&) {
      const int call = calls++;
      if (call == victim || (GetParam() && call > victim))
        throw Error(Error::Kind::io, "It failed.");
    });
    std::size_t step = 0;
    Result<> outcome = std::monostate();
    while (step < run.steps.size() && calls <= victim) outcome = attempt(run.steps[step++]);
    if (calls <= victim) {
      EXPECT_GT(victim, 1000);
      return;
    }
    SCOPED_TRACE(testing::Message() << "call " << victim << " in step " << step - 1);
    std::mt19937 random(victim);
    const auto broken = [&](Loss loss) {
      return run.broken_promise(run.machine.disk->after_crash(loss, random));
    };
    ASSERT_EQ(broken(Loss::random), "");
    run.machine.disk->before_each({});
    run.retrying = true;
    if (!outcome) run.steps[step - 1]();
    if (step < run.steps.size()) run.steps[step]();
    ASSERT_EQ(broken(Loss::everything), "");
  }
}

INSTANTIATE_TEST_SUITE_P(Disk, Failure, testing::Bool(),
                         [](const auto& lasting) { return lasting.param ? "FromThenOn" : "Once"; });

}  // namespace
}  // namespace save::test
