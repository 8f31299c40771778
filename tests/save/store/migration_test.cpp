// The ways of changing a saved struct that docs/library.md describes.

#include "tests/save/store/machine.hpp"

namespace first_release {

struct Lock {
  std::int32_t seconds = 0;
  void serialize(auto& ar) { ar(seconds); }
};
struct Door {
  bool open = false;
  std::vector<Lock> locks;
  void serialize(auto& ar) { ar(open, locks); }
};
struct State {
  save::Table<Door> doors;
  std::int32_t score = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(doors), CEREAL_NVP(score)); }
};

}  // namespace first_release

namespace later_release {

struct Lock {
  std::int32_t ticks = 0;
  std::string key = "brass";
  void serialize(auto& ar, std::uint32_t version) {
    ar(ticks);
    if (version < 2) ticks *= 60;
    if (version >= 1) ar(key);
  }
};
struct Door {
  bool open = false;
  std::vector<Lock> locks;
  void serialize(auto& ar) { ar(open, locks); }
};
struct State {
  std::int32_t score = 0;
  save::Table<Door> doors;
  void serialize(auto& ar) { ar(CEREAL_NVP(score), CEREAL_NVP(doors)); }
};
struct RenamedState {
  save::Table<Door> gates;
  std::int32_t lives = 3;
  void serialize(auto& ar) { ar(CEREAL_NVP(gates), CEREAL_NVP(lives)); }
};

}  // namespace later_release

CEREAL_CLASS_VERSION(later_release::Lock, 2)

namespace save::test {
namespace {

class Migration : public testing::Test {
 protected:
  Migration() {
    first_release::State state{.score = 9};
    state.doors.set(Id("mill/door"), {true, {{2}}});
    Store store("/saves", Schema::of<first_release::State>(), disk_);
    detail::SlotWriter(store.saves_folder(), id_, {}, {})
        .commit({.state = std::make_shared<first_release::State>(state)});
  }

  /// Loads with a build, and saves again.
  template <class State>
  State open_with(Game<State> game = {}) {
    Store store("/saves", Schema::of(std::move(game)), disk_);
    const Loaded loaded = store.load(id_).value();
    detail::SlotWriter(store.saves_folder(), loaded)
        .commit({.state = loaded.any_state, .marks = {{}}});
    EXPECT_THAT(store.verify(id_).value(), testing::Each(testing::Field(&FileReport::problem, "")));
    return loaded.state<State>();
  }

  Slot::Status status_in_first_release() {
    return Store("/saves", Schema::of<first_release::State>(), disk_).list()->at(0).status;
  }

  std::shared_ptr<SimulatedFiles> disk_ = std::make_shared<SimulatedFiles>();
  SlotId id_{"slot"};
};

TEST_F(Migration, AnAddedFieldTakesItsDefaultAndMembersMayBeReordered) {
  const auto state = open_with<later_release::State>();
  EXPECT_EQ(state.doors.get(Id("mill/door")).locks.at(0).key, "brass");
  EXPECT_TRUE(state.doors.get(Id("mill/door")).open);
  EXPECT_EQ(state.score, 9);
}

TEST_F(Migration, AChangedMeaningIsConvertedExactlyOnce) {
  open_with<later_release::State>();
  EXPECT_EQ(open_with<later_release::State>().doors.get(Id("mill/door")).locks.at(0).ticks, 120);
}

TEST_F(Migration, ATableCanBeRenamedRetiredOrAdded) {
  const auto state =
      open_with<later_release::RenamedState>({.renamed = {{"doors", "gates"}, {"score", ""}}});
  EXPECT_TRUE(state.gates.get(Id("mill/door")).open);
  EXPECT_EQ(state.lives, 3);
  EXPECT_EQ(status_in_first_release(), Slot::Status::newer);
}

TEST_F(Migration, AnIdCanBeRenamed) {
  const auto state = open_with<first_release::State>({.upgrade = [](first_release::State& old) {
    old.doors.rename(Id("mill/door"), Id("mill/front_door"));
  }});
  EXPECT_TRUE(state.doors.get(Id("mill/front_door")).open);
  EXPECT_EQ(state.doors.size(), 1);
}

TEST_F(Migration, ANewerStructDeepInsideATableMarksTheSlotAsNewer) {
  EXPECT_EQ(status_in_first_release(), Slot::Status::ok);
  open_with<later_release::State>();
  EXPECT_EQ(status_in_first_release(), Slot::Status::newer);
}

struct Stocked {
  Stocked() { items.set(Id("stick"), 1); }
  Table<std::int32_t> items;
  void serialize(auto& ar) { ar(CEREAL_NVP(items)); }
};

TEST(Loading, DoesNotBringBackARecordThatANewGameStartsWith) {
  Store store("/saves", Schema::of<Stocked>(), std::make_shared<SimulatedFiles>());
  const auto state = std::make_shared<Stocked>();
  state->items.erase(Id("stick"));
  detail::SlotWriter(store.saves_folder(), {"slot"}, {}, {}).commit({.state = state});
  EXPECT_TRUE(store.read({"slot"})->state<Stocked>().items.empty());
}

}  // namespace
}  // namespace save::test
