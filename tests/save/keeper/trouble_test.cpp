// Autosave when the player, the system or the game does something unusual.

#include "tests/save/keeper/autosave_fixture.hpp"

namespace save::test {
namespace {

TEST_F(Autosave, AWorldThatRunsByItselfIsSavedEachMinuteAndLeavesNoLitter) {
  play(30);
  saved_ticks();
  for (int second = 1; second <= 3600; ++second) {
    toy_.step();
    saves_.update(toy_, 1s, {.active = false});
    ASSERT_LT(saves_.status().unsaved, 1min);
    if (second % 29 == 0) catch_up();
  }
  const std::vector<std::uint64_t> ticks = saved_ticks();
  ASSERT_GE(ticks.size(), 60);
  EXPECT_GT(ticks.back() + 60, toy_.tick);
  EXPECT_EQ(saves_.history(id_).get()->size(), 5);
}

TEST_F(Autosave, UnsavedCountsIdleTimeToo) {
  saves_.update(toy_, 10min, {.active = false, .unsafe = "in a cave"});
  EXPECT_EQ(saves_.status().unsaved, 10min);
}

TEST_F(Autosave, UpdateTakesAnyDuration) {
  for (int frame = 0; frame < 60; ++frame) {
    toy_.step();
    saves_.update(toy_, std::chrono::duration<float>(1.0F / 60));
  }
  EXPECT_THAT(saved_ticks(), ElementsAre(60));
  saves_.update(toy_, std::chrono::nanoseconds(2000));
  EXPECT_EQ(saves_.status().unsaved, 2us);
}

TEST_F(Autosave, RunningOutOfMemoryDropsNoSnapshot) {
  disk_->before_each([](Call call, const Path&) {
    if (call == Call::append) throw std::bad_alloc();
  });
  run(7);
  saves_.replace(toy_, {});
  catch_up();
  EXPECT_EQ(saves_.status().failure->message(), "Out of memory.");
  disk_->before_each({});
  wait_until([](const Status& status) { return status.waiting == 0; });
  EXPECT_EQ(saves_.read_ahead(id_).get()->checkpoint.tick, 7);
}

TEST_F(Autosave, ASlotWhoseWritesFailCanBeDeleted) {
  disk_->before_each([](Call call, const Path&) {
    if (call == Call::append) throw Error(Error::Kind::io, "No space left on device.");
  });
  run(7);
  EXPECT_EQ(saves_.remove(id_).get().error().kind(), Error::Kind::in_use);
  saves_.replace(toy_, {});
  catch_up();
  EXPECT_EQ(saves_.status().failing_slot, id_);
  EXPECT_TRUE(saves_.remove(id_).get());
  EXPECT_FALSE(saves_.status().failure);
  EXPECT_TRUE(saves_.list().get()->empty());
}

TEST_F(Autosave, ASlotWhoseWritesFailCanBeGivenUp) {
  disk_->fill_up(true);
  run(7);
  EXPECT_FALSE(saves_.give_up(id_).get());
  saves_.replace(toy_, {});
  EXPECT_FALSE(saves_.remove(id_).get());
  EXPECT_TRUE(saves_.status().failure);
  EXPECT_TRUE(saves_.give_up(id_).get());
  EXPECT_FALSE(saves_.status().failure);
  EXPECT_EQ(saves_.load(id_).get()->checkpoint.tick, 0);
}

TEST_F(Autosave, LastSavedIsNeverThePreviousSlots) {
  stick_in_next_write();
  disk_->before_each([folder = "/saves/" + id_.text](Call call, const Path& path) {
    if (call == Call::create && !path.native().starts_with(folder))
      throw Error(Error::Kind::io, "Read-only.");
  });
  ASSERT_TRUE(saves_.start({"Bea"}, toy_));
  unstick_.release();
  EXPECT_THAT(saved_ticks(), ElementsAre(10));
  EXPECT_FALSE(saves_.status().last_saved);
}

struct Slow {
  static inline std::atomic<int> alive = 0;
  Slow() { ++alive; }
  Slow(const Slow& other) : tick(other.tick) { ++alive; }
  Slow(Slow&& other) noexcept : tick(other.tick) { ++alive; }
  Slow& operator=(const Slow&) = default;
  ~Slow() { --alive; }
  std::int32_t tick = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(tick)); }
};

TEST(Snapshots, DoNotPileUpWhileTheyCannotBeFreed) {
  std::atomic<bool> is_stuck = true;
  const auto validate = [&](const Slow&) {
    is_stuck.wait(true);
    return std::optional<std::string>();
  };
  Saves<Slow> saves({.folder = "/saves", .files = std::make_shared<SimulatedFiles>()},
                    {.validate = validate});
  Slow state = *saves.continue_or_start("Ada");
  for (; state.tick < 5000; ++state.tick) saves.update(state, 1s);
  EXPECT_LT(Slow::alive, 300);
  is_stuck = false;
  is_stuck.notify_all();
  EXPECT_TRUE(saves.finish(state).get());
}

TEST(Validation, OfChangesIsGivenTheLastValidState) {
  std::vector<std::pair<std::uint64_t, std::uint64_t>> compared;
  Game<Toy> game = support::toy_game();
  game.validate_changes = [&](const Toy& before, const Toy& now) {
    compared.emplace_back(before.tick, now.tick);
    return now.tick == 2 ? std::optional<std::string>("two is wrong") : std::nullopt;
  };
  Saves<Toy> saves({.folder = "/saves", .files = std::make_shared<SimulatedFiles>()}, game);
  Toy toy = *saves.continue_or_start("Ada");
  ASSERT_TRUE(saves.list().get());
  for (const bool is_valid : {true, false, true}) {
    toy.step();
    EXPECT_EQ(saves.save_now(toy).get().has_value(), is_valid);
  }
  EXPECT_THAT(compared, ElementsAre(testing::Pair(0, 1), testing::Pair(1, 2), testing::Pair(1, 3)));
}

}  // namespace
}  // namespace save::test
