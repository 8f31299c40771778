// What it costs to get a state onto the disk and back.

#include <thread>

#include "tools/bench/saving/disk_peers.hpp"
#include "tools/bench/saving/world.hpp"

namespace bench {
namespace {

/// A contestant: edit() changes 200 records, and commit() returns once they are durable.
struct Committer {
  std::function<void()> edit;
  std::function<void()> commit;
};
using Measure = std::function<Samples(const Committer&)>;

template <class Record>
Samples measure_ours(const Settings& settings, std::size_t entries, const Measure& measure) {
  return isolated([&] {
    Ours<Record> ours(settings.scratch / "ours", entries);
    ours.start();
    Scatter scatter(entries);
    return measure({[&] {
                      for (const save::Id id :
                           scatter.next([&](std::size_t i) { return ours.ids[i]; }))
                        ours.edit(id);
                      ours.saves.update(ours.world, std::chrono::seconds(1),
                                        {.unsafe = "the benchmark saves"});
                    },
                    [&] { ours.saves.save_now(ours.world).get().value(); }});
  });
}

/// The database is told which records changed, and is not charged for keeping track.
template <class Database, class Record>
void add_database_peers(Row& row, const std::string& name, const Settings& settings,
                        const Measure& measure) {
  add_isolated_peers(row, name, [&]<class Key>() {
    const auto folder = settings.scratch / "database";
    std::filesystem::remove_all(folder);
    std::filesystem::create_directory(folder);
    Database database(folder, std::is_integral_v<Key>);
    CerealBuffer buffer;
    std::vector<std::pair<Key, Record>> changed;
    const auto commit = [&] {
      database.begin();
      for (const auto& change : changed)
        database.put(change.first, buffer.write([&](auto& archive) { archive(change.second); }));
      database.commit();
    };
    for (std::size_t i = 0; i < row.entries; ++i)
      changed.emplace_back(key_of<Key>(i), Record::at(i));
    commit();
    std::vector<std::pair<Key, Record>> all = std::exchange(changed, {});
    Scatter scatter(row.entries);
    const auto edit = [&] {
      changed = scatter.next([&](std::size_t i) {
        all[i].second.change();
        return all[i];
      });
    };
    return measure({edit, commit});
  });
}

template <class Record>
void add_whole_file_peers(Row& row, const Settings& settings, const Measure& measure) {
  add_isolated_peers(row, "whole_file", [&]<class Key>() {
    auto map = make_map<Key, Record>(row.entries);
    CerealBuffer buffer;
    Scatter scatter(row.entries);
    return measure({[&] {
                      for (const Key& key : scatter.next(key_of<Key>))
                        map.find(key)->second.change();
                    },
                    [&] { replace_file(settings.scratch / "whole", buffer.write_map(map)); }});
  });
}

void commit_case(const Settings& settings, const Report& report) {
  const Measure time = [&](const Committer& committer) {
    return paced(settings.quick ? 5 : 150, std::chrono::seconds(3), [&] {
      committer.edit();
      return microseconds(committer.commit);
    });
  };
  for_each_world("commit", "us", settings, report, [&]<class Record>(Row& row) {
    row.ours = measure_ours<Record>(settings, row.entries, time);
    const auto file = save::system_files()->create(settings.scratch / "floor");
    row.references["append_and_sync"] = time({[] {},
                                              [&, bytes = std::string(3000, 'x')] {
                                                file->append(bytes);
                                                file->sync();
                                              }});
    add_database_peers<Sqlite, Record>(row, "sqlite", settings, time);
    add_database_peers<Lmdb, Record>(row, "lmdb", settings, time);
    add_whole_file_peers<Record>(row, settings, time);
  });
}

void bytes_case(const Settings& settings, const Report& report) {
  const auto mean_bytes = [&](int checkpoints) -> Measure {
    return [count = settings.quick ? 3 : checkpoints](const Committer& committer) {
      const double before = process_figure("io", "wchar:");
      for (int i = 0; i < count; ++i) {
        committer.edit();
        committer.commit();
      }
      return Samples{(process_figure("io", "wchar:") - before) / count};
    };
  };
  for_each_world("bytes", "bytes", settings, report, [&]<class Record>(Row& row) {
    row.ours = measure_ours<Record>(settings, row.entries, mean_bytes(900));
    add_database_peers<Sqlite, Record>(row, "sqlite", settings, mean_bytes(900));
    add_database_peers<Lmdb, Record>(row, "lmdb", settings, mean_bytes(900));
    // Each of its checkpoints is the same size.
    add_whole_file_peers<Record>(row, settings, mean_bytes(3));
  });
}

void full_save_case(const Settings& settings, const Report& report) {
  const std::size_t rounds = settings.quick ? 1 : 7;
  for_each_world("full_save", "us", settings, report, [&]<class Record>(Row& row) {
    // Five minutes of play after the last whole state, a checkpoint begins a new file.
    row.ours = isolated([&] {
      Ours<Record> ours(settings.scratch / "ours", row.entries);
      ours.start();
      return repeated(rounds, [&] {
        ours.saves.bin().get().value();
        ours.edit(ours.ids.front());
        ours.saves.update(ours.world, std::chrono::minutes(5), {.unsafe = "the benchmark saves"});
        return microseconds([&] { ours.saves.save_now(ours.world).get().value(); });
      });
    });
    add_whole_file_peers<Record>(row, settings, [&](const Committer& committer) {
      committer.commit();
      return repeated(rounds, [&] { return microseconds(committer.commit); });
    });
  });
}

/// Each load is in a new process, which has interned nothing. The files are in the page cache.
void load_case(const Settings& settings, const Report& report) {
  const auto save_then_load = [&](std::size_t entries, auto save, auto load) {
    isolated([&] { return save(), Samples(); });
    return repeated(settings.quick ? 1 : 7, [&] {
      return isolated([&] {
               const auto [time, size] = load();
               if (size != entries) throw std::runtime_error("a load lost records");
               return Samples{time};
             })
          .front();
    });
  };
  for_each_world("load", "us", settings, report, [&]<class Record>(Row& row) {
    const auto folder = settings.scratch / "ours";
    row.ours = save_then_load(
        row.entries, [&] { Ours<Record>(folder, row.entries).start(); },
        [&] {
          Ours<Record> ours(folder, 0);
          const double time = microseconds(
              [&] { ours.saves.resume(ours.saves.load_newest().get().value(), ours.world); });
          return std::pair(time, ours.world.things.size());
        });
    add_peers(row, "whole_file", [&]<class Key>() {
      const auto file = settings.scratch / "whole";
      return save_then_load(
          row.entries,
          [&] { replace_file(file, CerealBuffer().write_map(make_map<Key, Record>(row.entries))); },
          [&] {
            std::unordered_map<Key, Record> map;
            const double time = microseconds([&] {
              std::string bytes = read_replaced_file(file);
              map = CerealBuffer().read_map<decltype(map)>(bytes);
            });
            return std::pair(time, map.size());
          });
    });
  });
}

const std::array disk_cases = {Case("commit", commit_case), Case("bytes", bytes_case),
                               Case("full_save", full_save_case), Case("load", load_case)};

}  // namespace
}  // namespace bench
