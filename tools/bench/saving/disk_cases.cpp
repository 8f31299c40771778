// What it costs to get a state onto the disk and back. A peer saves the same keys as we do.

#include "tools/bench/saving/checkpoints.hpp"
#include "tools/bench/saving/disk_peers.hpp"

namespace bench {
namespace {

template <class World>
using MapOf = tsl::robin_map<typename World::SavedKey, typename World::Thing>;

/// The database is told which records changed, and is not charged for keeping track.
template <class Database, class World>
Samples measure_database(const Settings& settings, std::size_t entries, const Measure& measure) {
  using Key = World::SavedKey;
  return isolated([&] {
    const auto folder = settings.scratch / "database";
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);
    Database database(folder, std::is_integral_v<Key>);
    CerealBuffer buffer;
    std::vector<std::pair<Key, typename World::Thing>> changed;
    const auto commit = [&] {
      database.begin();
      for (const auto& change : changed)
        database.put(change.first, buffer.write([&](auto& archive) { archive(change.second); }));
      database.commit();
    };
    for (std::size_t i = 0; i < entries; ++i)
      changed.emplace_back(key_of<Key>(i), World::Thing::at(i));
    commit();
    auto all = std::exchange(changed, {});
    Scatter scatter(entries);
    const auto play = [&] {
      changed = scatter.next([&](std::size_t i) {
        all[i].second.change();
        return all[i];
      });
    };
    return measure({play, commit});
  });
}

template <class World>
Samples measure_whole_file(const Settings& settings, std::size_t entries, const Measure& measure) {
  return isolated([&] {
    auto map = make_map<MapOf<World>>(entries);
    CerealBuffer buffer;
    Scatter scatter(entries);
    return measure({[&] {
                      for (const auto& key : scatter.next(key_of<typename World::SavedKey>))
                        map.find(key).value().change();
                    },
                    [&] { replace_file(settings.scratch / "whole", buffer.write_map(map)); }});
  });
}

void move_for_a_second(Body& body) {
  for (int frame = 0; frame < 60; ++frame) body.change();
}

/// The copy is not timed.
Samples measure_vector(const Settings& settings, std::size_t entries, const Measure& measure) {
  return isolated([&] {
    std::vector<Body> bodies = make_vector(entries);
    return measure({[&] {
                      for (Body& body : bodies) move_for_a_second(body);
                    },
                    [&] { replace_file(settings.scratch / "whole", memory_of(bodies)); }});
  });
}

/// `whole` may take fewer samples, since each of a whole file's checkpoints is alike.
void race_checkpoints(const Row& blank, const Settings& settings, const Report& report,
                      const Measure& measure, const Measure& whole) {
  for_each_world<PlainWorld, HeavyWorld, NumberedWorld>(
      blank, table_sizes, settings, report, [&]<class World>(Row& row) {
        Scatter scatter(row.entries);
        row.ours = measure_ours<World>(settings, row.entries, measure, [&](World& world) {
          for (const auto key : scatter.next(World::key_at)) world.edit(key);
        });
        if (row.unit == "us") row.references["append_and_sync"] = append_and_sync(settings);
        row.peers["sqlite"] = measure_database<Sqlite, World>(settings, row.entries, measure);
        row.peers["lmdb"] = measure_database<Lmdb, World>(settings, row.entries, measure);
        row.peers["whole_file"] = measure_whole_file<World>(settings, row.entries, whole);
      });
}

void race_moving_checkpoints(const Row& blank, const Settings& settings, const Report& report,
                             const Measure& measure, const Measure& whole) {
  for_each_world<ArrayWorld>(blank, body_sizes, settings, report, [&]<class World>(Row& row) {
    row.ours = measure_ours<World>(settings, row.entries, measure,
                                   [](World& world) { world.things.edit_all(move_for_a_second); });
    row.peers["vector"] = measure_vector(settings, row.entries, whole);
  });
}

void commit_case(const Settings& settings, const Report& report) {
  race_checkpoints({.name = "commit", .unit = "us"}, settings, report, commit_times(settings),
                   commit_times(settings));
}

void bytes_case(const Settings& settings, const Report& report) {
  race_checkpoints({.name = "bytes", .unit = "bytes"}, settings, report, mean_bytes(settings, 900),
                   mean_bytes(settings, 1));
}

void moving_commit_case(const Settings& settings, const Report& report) {
  race_moving_checkpoints({.name = "moving_commit", .unit = "us"}, settings, report,
                          commit_times(settings), commit_times(settings));
}

void moving_bytes_case(const Settings& settings, const Report& report) {
  race_moving_checkpoints({.name = "moving_bytes", .unit = "bytes"}, settings, report,
                          mean_bytes(settings, 120), mean_bytes(settings, 1));
}

void full_save_case(const Settings& settings, const Report& report) {
  const std::size_t rounds = settings.quick ? 1 : 7;
  const Measure again_and_again = [&](const Committer& committer) {
    committer.commit();
    return repeated(rounds, [&] { return microseconds(committer.commit); });
  };
  for_each_world<PlainWorld, HeavyWorld, NumberedWorld, ArrayWorld>(
      {.name = "full_save", .unit = "us"}, table_sizes, settings, report,
      [&]<class World>(Row& row) {
        row.ours = isolated([&] {
          World world;
          world.fill(row.entries);
          return repeated(rounds, [&] {
            clear_scratch(settings);
            Ours<World> ours(settings.scratch / "ours", 0);
            ours.world = world;
            return microseconds([&] { ours.start(); });
          });
        });
        if constexpr (std::same_as<World, ArrayWorld>) {
          row.peers["vector"] = measure_vector(settings, row.entries, again_and_again);
        } else {
          row.peers["whole_file"] =
              measure_whole_file<World>(settings, row.entries, again_and_again);
        }
      });
}

struct Load {
  double time;
  std::size_t entries;
};

/// Each load is in a new process, which has interned nothing. The files are in the page cache.
Samples save_then_load(const Settings& settings, std::size_t entries,
                       const std::function<void()>& save, const std::function<Load()>& load) {
  isolated([&] { return save(), Samples(); });
  return repeated(settings.quick ? 1 : 7, [&] {
    return isolated([&] {
             const Load loaded = load();
             if (loaded.entries != entries) throw std::runtime_error("a load lost records");
             return Samples{loaded.time};
           })
        .front();
  });
}

Load load_vector(const std::filesystem::path& file) {
  std::vector<Body> bodies;
  const double time = microseconds([&] {
    read_replaced_file(file, [&](std::size_t size) {
      bodies.resize(size / sizeof(Body));
      return bodies.data();
    });
  });
  return {time, bodies.size()};
}

template <class Map>
Load load_map(const std::filesystem::path& file) {
  Map map;
  const double time = microseconds([&] {
    std::string bytes;
    read_replaced_file(file, [&](std::size_t size) {
      bytes.resize(size);
      return bytes.data();
    });
    map = CerealBuffer().read_map<Map>(bytes);
  });
  return {time, map.size()};
}

void load_case(const Settings& settings, const Report& report) {
  const auto folder = settings.scratch / "ours";
  const auto file = settings.scratch / "whole";
  for_each_world<PlainWorld, HeavyWorld, NumberedWorld, ArrayWorld>(
      {.name = "load", .unit = "us"}, table_sizes, settings, report, [&]<class World>(Row& row) {
        row.ours = save_then_load(
            settings, row.entries, [&] { Ours<World>(folder, row.entries).start(); },
            [&] {
              Ours<World> ours(folder, 0);
              const double time = microseconds(
                  [&] { ours.saves.resume(ours.saves.load_newest().get().value(), ours.world); });
              return Load{time, ours.world.size()};
            });
        if constexpr (std::same_as<World, ArrayWorld>) {
          row.peers["vector"] = save_then_load(
              settings, row.entries,
              [&] { replace_file(file, memory_of(make_vector(row.entries))); },
              [&] { return load_vector(file); });
        } else {
          row.peers["whole_file"] = save_then_load(
              settings, row.entries,
              [&] {
                replace_file(file, CerealBuffer().write_map(make_map<MapOf<World>>(row.entries)));
              },
              [&] { return load_map<MapOf<World>>(file); });
        }
      });
}

const std::array disk_cases = {Case("commit", commit_case),
                               Case("bytes", bytes_case),
                               Case("moving_commit", moving_commit_case),
                               Case("moving_bytes", moving_bytes_case),
                               Case("full_save", full_save_case),
                               Case("load", load_case)};

}  // namespace
}  // namespace bench
