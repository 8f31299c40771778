// What saving costs the thread that runs the game. An Id is an integer once it has been looked up,
// so a peer has integer keys wherever we do not look names up.

#include <csignal>
#include <future>
#include <thread>
#include <unordered_map>

#include <sys/wait.h>
#include <unistd.h>

#include "tools/bench/saving/disk_peers.hpp"
#include "tools/bench/saving/world.hpp"

namespace bench {
namespace {

// Each way of taking a snapshot. tidy() is not timed.

/// Into memory that it has used before, where the container allows.
template <class Container>
struct Copy {
  void take(const Container& container) { copy = container; }
  void tidy() { copy.clear(); }
  Container copy;
};

/// The child lives through the next frame's edits, as one that writes the save would.
template <class Container>
struct Fork {
  void take(const Container& /*container*/) {
    children.push_back(fork());
    if (children.back() < 0) throw std::system_error(errno, std::generic_category(), "fork");
    while (children.back() == 0) pause();
  }
  void tidy(std::size_t spared = 1) {
    for (; children.size() > spared; children.erase(children.begin())) {
      if (children.front() > 0 && kill(children.front(), SIGKILL) == 0)
        waitpid(children.front(), nullptr, 0);
    }
  }
  ~Fork() { tidy(0); }
  std::vector<pid_t> children;
};

template <class Container>
struct NoSaving {
  void take(const Container& /*container*/) {}
  void tidy() {}
};

/// `key_at` gives what the game holds, from which `find` gets the record.
template <template <class> class Snapshot>
Samples peer_frames(const Settings& settings, std::size_t entries, auto make, auto key_at,
                    auto find) {
  return isolated([&] {
    auto container = make(entries);
    Snapshot<decltype(container)> snapshot;
    Scatter scatter(entries);
    return paced(settings.quick ? 5 : 100, std::chrono::seconds(2), [&] {
      const auto keys = scatter.next(key_at);
      const double time = microseconds([&] {
        for (const auto& key : keys) find(container, key).change();
        snapshot.take(container);
      });
      snapshot.tidy();
      return time;
    });
  });
}

template <class World>
Samples our_frames(const Settings& settings, std::size_t entries, auto key_at) {
  return isolated([&] {
    Ours<World> ours(settings.scratch, entries, every_frame);
    ours.start();
    Scatter scatter(entries);
    return paced(settings.quick ? 5 : 200, std::chrono::seconds(4), [&] {
      const auto keys = scatter.next(key_at);
      return microseconds([&] {
        for (const auto& key : keys) ours.world.edit(decltype(World::key_at(0))(key));
        ours.saves.update(ours.world, frame_time);
      });
    });
  });
}

template <class Key, class Thing>
void add_map_frames(Row& row, const Settings& settings) {
  const auto make = make_map<tsl::robin_map<Key, Thing>>;
  const auto find = [](auto& map, const Key& key) -> Thing& { return map.find(key).value(); };
  row.peers["no_saving"] = peer_frames<NoSaving>(settings, row.entries, make, key_of<Key>, find);
  row.peers["map_copy"] = peer_frames<Copy>(settings, row.entries, make, key_of<Key>, find);
  row.peers["fork"] = peer_frames<Fork>(settings, row.entries, make, key_of<Key>, find);
}

void frame_case(const Settings& settings, const Report& report) {
  for_each_world<PlainWorld, HeavyWorld>(
      {.name = "frame", .unit = "us"}, table_sizes, settings, report, [&]<class World>(Row& row) {
        row.ours = our_frames<World>(settings, row.entries, World::key_at);
        add_map_frames<std::uint32_t, typename World::Thing>(row, settings);
      });
}

void frame_by_name_case(const Settings& settings, const Report& report) {
  for_each_world<PlainWorld>({.name = "frame_by_name", .unit = "us"}, table_sizes, settings, report,
                             [&]<class World>(Row& row) {
                               row.ours = our_frames<World>(settings, row.entries, name_of);
                               add_map_frames<std::string, Plain>(row, settings);
                             });
}

void scattered_case(const Settings& settings, const Report& report) {
  for_each_world<ArrayWorld>(
      {.name = "scattered", .unit = "us"}, a_million, settings, report, [&]<class World>(Row& row) {
        const auto find = [](std::vector<Body>& bodies, std::size_t i) -> Body& {
          return bodies[i];
        };
        row.ours = our_frames<World>(settings, row.entries, World::key_at);
        row.peers["no_saving"] =
            peer_frames<NoSaving>(settings, row.entries, make_vector, World::key_at, find);
        row.peers["vector"] =
            peer_frames<Copy>(settings, row.entries, make_vector, World::key_at, find);
        row.peers["fork"] =
            peer_frames<Fork>(settings, row.entries, make_vector, World::key_at, find);
      });
}

void moving_case(const Settings& settings, const Report& report) {
  const auto six_seconds_of = [&](const std::function<void()>& frame) {
    return paced(settings.quick ? 5 : 360, std::chrono::seconds(8),
                 [&] { return microseconds(frame); });
  };
  const auto vector_frames = [&](std::size_t entries, bool saving) {
    return isolated([&] {
      std::vector<Body> bodies = make_vector(entries);
      std::vector<Body> copy = bodies;
      std::future<void> writing;
      int frame = 0;
      return six_seconds_of([&] {
        for (Body& body : bodies) body.change();
        if (!saving || ++frame % 60 != 0) return;
        if (writing.valid()) writing.get();
        copy = bodies;
        writing = std::async(std::launch::async,
                             [&] { replace_file(settings.scratch / "whole", memory_of(copy)); });
      });
    });
  };
  for_each_world<ArrayWorld>({.name = "moving", .unit = "us"}, body_sizes, settings, report,
                             [&]<class World>(Row& row) {
                               row.ours = isolated([&] {
                                 Ours<World> ours(settings.scratch / "ours", row.entries);
                                 ours.start();
                                 return six_seconds_of([&] {
                                   ours.world.things.edit_all([](Body& body) { body.change(); });
                                   ours.saves.update(ours.world, frame_time);
                                 });
                               });
                               row.peers["no_saving"] = vector_frames(row.entries, false);
                               row.peers["vector"] = vector_frames(row.entries, true);
                             });
}

void all_dirty_case(const Settings& settings, const Report& report) {
  const std::size_t rounds = settings.quick ? 2 : 9;
  for_each_world<PlainWorld, HeavyWorld>(
      {.name = "all_dirty", .unit = "us"}, table_sizes, settings, report,
      [&]<class World>(Row& row) {
        using Thing = World::Thing;
        row.ours = isolated([&] {
          Ours<World> ours(settings.scratch, row.entries, every_frame);
          ours.start();
          return repeated(rounds, [&] {
            ours.commit();
            return microseconds([&] {
              ours.world.things.edit_all([](Thing& thing) { thing.change(); });
              ours.saves.update(ours.world, frame_time);
            });
          });
        });
        row.peers["map_copy"] = isolated([&] {
          auto map = make_map<tsl::robin_map<std::uint32_t, Thing>>(row.entries);
          Copy<decltype(map)> snapshot;
          return repeated(rounds, [&] {
            snapshot.tidy();
            return microseconds([&] {
              for (auto at = map.begin(); at != map.end(); ++at) at.value().change();
              snapshot.take(map);
            });
          });
        });
      });
}

void read_case(const Settings& settings, const Report& report) {
  const auto nanoseconds_each = [&](std::size_t entries, auto key_at, auto look) {
    constexpr std::size_t reads = 100'000;
    const auto keys = std::views::iota(0UZ, entries) | std::views::transform(key_at) |
                      std::ranges::to<std::vector>();
    Scatter scatter(entries);
    return repeated(settings.quick ? 2 : 21, [&] {
      const auto chosen = scatter.next([&](std::size_t i) { return keys[i]; }, reads);
      std::int64_t sum = 0;
      const double time = microseconds([&] {
        for (const auto& key : chosen) sum += look(key);
        keep(sum);
      });
      return time * 1000 / reads;
    });
  };
  const auto map_reads = [&]<class Map>(std::size_t entries) {
    return isolated([&] {
      const auto map = make_map<Map>(entries);
      return nanoseconds_each(entries, key_of<std::uint32_t>,
                              [&](std::uint32_t key) { return map.find(key)->second.look(); });
    });
  };
  for_each_world<PlainWorld, HeavyWorld>(
      {.name = "read", .unit = "ns"}, table_sizes, settings, report, [&]<class World>(Row& row) {
        using Thing = World::Thing;
        row.ours = isolated([&] {
          World world;
          world.fill(row.entries);
          return nanoseconds_each(row.entries, World::key_at,
                                  [&](save::Id id) { return world.things.find(id)->look(); });
        });
        row.peers["robin_map"] =
            map_reads.template operator()<tsl::robin_map<std::uint32_t, Thing>>(row.entries);
        row.peers["unordered_map"] =
            map_reads.template operator()<std::unordered_map<std::uint32_t, Thing>>(row.entries);
      });
}

/// The median of three growths. Frames are closer than in a game, in which a growth to a million
/// would take 83 seconds.
template <class Key>
Samples slowest_growing_frame(const Settings& settings, std::size_t entries, auto make,
                              auto insert_all) {
  const auto grow = [&] {
    const auto grown = make();
    double slowest = 0;
    for (std::size_t first = 0; first < entries; first += edits_per_frame) {
      std::vector<std::pair<Key, Plain>> batch;
      for (std::size_t i = first; i < first + edits_per_frame; ++i)
        batch.emplace_back(key_of<Key>(i), Plain::at(i));
      std::this_thread::sleep_for(std::chrono::microseconds(250));
      slowest = std::max(slowest, microseconds([&] { insert_all(*grown, batch); }));
    }
    return Samples{slowest};
  };
  return repeated(settings.quick ? 1 : 3, [&] { return isolated(grow).front(); });
}

void insert_worst_case(const Settings& settings, const Report& report) {
  const auto map_growth = [&]<class Map>(std::size_t entries) {
    return slowest_growing_frame<typename Map::key_type>(
        settings, entries, [] { return std::make_unique<Map>(); },
        [](Map& map, auto& batch) {
          for (auto& [key, thing] : batch) map.emplace(std::move(key), thing);
        });
  };
  for_each_world<PlainWorld, NumberedWorld>(
      {.name = "insert_worst", .unit = "us"}, table_sizes, settings, report,
      [&]<class World>(Row& row) {
        using Key = World::SavedKey;
        const auto start = [&] {
          auto ours = std::make_unique<Ours<World>>(settings.scratch, 0);
          ours->start();
          return ours;
        };
        row.ours =
            slowest_growing_frame<Key>(settings, row.entries, start, [](auto& ours, auto& batch) {
              for (auto& [key, thing] : batch)
                ours.world.things.set(decltype(World::key_at(0))(key), thing);
              ours.saves.update(ours.world, frame_time);
            });
        row.peers["robin_map"] =
            map_growth.template operator()<tsl::robin_map<Key, Plain>>(row.entries);
        row.peers["unordered_map"] =
            map_growth.template operator()<std::unordered_map<Key, Plain>>(row.entries);
      });
}

const std::array main_thread_cases = {Case("frame", frame_case),
                                      Case("frame_by_name", frame_by_name_case),
                                      Case("scattered", scattered_case),
                                      Case("moving", moving_case),
                                      Case("all_dirty", all_dirty_case),
                                      Case("read", read_case),
                                      Case("insert_worst", insert_worst_case)};

}  // namespace
}  // namespace bench
