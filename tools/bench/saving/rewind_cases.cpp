// What it costs to be able to run a large world backwards.

#include <cstring>
#include <deque>

#include "save/rewind.hpp"
#include "tools/bench/saving/world.hpp"

namespace bench {
namespace {

/// As emulators do: each tick compares all of memory with a copy and keeps what differs, and a step
/// back mends the copy and loads it.
template <class Thing>
class WholeCompare {
 public:
  using State = std::vector<Thing>;

  void record(const State& state) {
    constexpr std::size_t stride = 1024 / sizeof(Thing);
    if (last_.empty()) last_ = state;
    auto& undo = ticks_.emplace_back();
    for (std::size_t first = 0; first < state.size(); first += stride) {
      const std::size_t count = std::min(stride, state.size() - first);
      if (same(state[first], last_[first], count)) continue;
      for (std::size_t i = first; i < first + count; ++i) {
        if (!same(state[i], last_[i], 1)) undo.emplace_back(i, std::exchange(last_[i], state[i]));
      }
    }
    undo.shrink_to_fit();
  }

  void step_back(State& state) {
    for (const auto& [index, thing] : ticks_.back()) last_[index] = thing;
    ticks_.pop_back();
    state = last_;
  }

 private:
  static bool same(const Thing& a, const Thing& b, std::size_t count) {
    return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b),
                       count * sizeof(Thing)) == 0;
  }

  State last_;
  std::deque<std::vector<std::pair<std::uint32_t, Thing>>> ticks_;
};

enum class Figure : std::uint8_t { record, step_back, memory };

template <class History>
Samples measure_history(const Settings& settings, Figure figure, auto& state, auto play) {
  const double before = resident_megabytes();
  History history;
  const auto tick = [&] {
    play();
    return microseconds([&] { history.record(state); });
  };
  const std::size_t frames = settings.quick ? 5 : 100;
  if (figure == Figure::record) return paced(frames, std::chrono::seconds(2), tick);
  repeated(figure == Figure::memory ? 36 * frames : 2 * frames, tick);
  if (figure == Figure::memory) return {resident_megabytes() - before};
  return paced(frames, std::chrono::seconds(2),
               [&] { return microseconds([&] { history.step_back(state); }); });
}

template <class World>
void race_histories(Row& row, const Settings& settings, Figure figure) {
  using Thing = decltype(World::things)::Record;
  Scatter scatter(row.entries);
  row.ours = isolated([&] {
    World world;
    world.fill(row.entries);
    return measure_history<save::Rewind<World>>(settings, figure, world, [&] {
      for (const auto key : scatter.next(World::key_at)) world.edit(key);
    });
  });
  row.peers["whole_compare"] = isolated([&] {
    std::vector<Thing> things(
        std::from_range, std::views::iota(0UZ, row.entries) | std::views::transform(Thing::at));
    return measure_history<WholeCompare<Thing>>(settings, figure, things, [&] {
      for (const std::size_t index : scatter.next(ArrayWorld::key_at)) things[index].change();
    });
  });
}

void rewind_case(const Settings& settings, const Report& report) {
  for (const auto& [name, unit, figure] : {std::tuple{"rewind_record", "us", Figure::record},
                                           {"rewind_step_back", "us", Figure::step_back},
                                           {"rewind_memory", "MB", Figure::memory}}) {
    for_each_world<PlainWorld, ArrayWorld>(
        {.name = name, .unit = unit}, a_million, settings, report,
        [&]<class World>(Row& row) { race_histories<World>(row, settings, figure); });
  }
}

/// Dropping the oldest of many snapshots, and of two.
void snapshot_drop_case(const Settings& settings, const Report& report) {
  const auto drops = [&](std::size_t entries, std::size_t alive) {
    return isolated([&] {
      PlainWorld world;
      world.fill(entries);
      Scatter scatter(entries);
      std::deque<PlainWorld> snapshots;
      return repeated(settings.quick ? 5 : 200, [&] {
        while (snapshots.size() < alive) {
          for (const save::Id id : scatter.next(PlainWorld::key_at)) world.edit(id);
          snapshots.push_back(world);
        }
        return microseconds([&] { snapshots.pop_front(); });
      });
    });
  };
  for_each_world<PlainWorld>(
      {.name = "snapshot_drop", .unit = "us"}, a_million, settings, report, [&]<class>(Row& row) {
        row.ours = drops(row.entries, settings.quick ? 20 : 3600);
        row.references["of_600"] = drops(row.entries, settings.quick ? 10 : 600);
        row.references["of_2"] = drops(row.entries, 2);
      });
}

const std::array rewind_cases = {Case("rewind", rewind_case),
                                 Case("snapshot_drop", snapshot_drop_case)};

}  // namespace
}  // namespace bench
