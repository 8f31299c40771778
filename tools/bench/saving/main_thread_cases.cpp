// What saving costs the thread that runs the game.

#include <csignal>
#include <fstream>
#include <optional>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "tools/bench/saving/disk_peers.hpp"
#include "tools/bench/saving/world.hpp"

namespace bench {
namespace {

Samples paced_frames(const Settings& settings, const std::function<double()>& frame) {
  return paced(settings.quick ? 5 : 200, std::chrono::seconds(4), frame);
}

// Each way of taking a snapshot of a map. Letting go of the last one is not timed.

template <class Map>
struct DeepCopy {
  void take(const Map& map) { copy = map; }
  void release() { copy.reset(); }
  std::optional<Map> copy;
};

template <class Map>
struct Serialize {
  void take(const Map& map) { keep(buffer.write_map(map)); }
  void release() {}
  CerealBuffer buffer;
};

/// The child lives through the next frame's edits, as one that writes the save would.
template <class Map>
struct Fork {
  void take(const Map& /*map*/) {
    children.push_back(fork());
    if (children.back() < 0) throw std::system_error(errno, std::generic_category(), "fork");
    while (children.back() == 0) pause();
  }
  void release(std::size_t spared = 1) {
    for (; children.size() > spared; children.erase(children.begin())) {
      if (children.front() > 0 && kill(children.front(), SIGKILL) == 0)
        waitpid(children.front(), nullptr, 0);
    }
  }
  ~Fork() { release(0); }
  std::vector<pid_t> children;
};

template <class Map>
struct NoSaving {
  void take(const Map& /*map*/) {}
  void release() {}
};

template <class Record, template <class> class Snapshot>
void add_frame_peers(Row& row, const char* name, const Settings& settings) {
  add_isolated_peers(row, name, [&]<class Key>() {
    auto map = make_map<Key, Record>(row.entries);
    Snapshot<decltype(map)> snapshot;
    Scatter scatter(row.entries);
    return paced_frames(settings, [&] {
      const auto keys = scatter.next(key_of<Key>);
      const double time = microseconds([&] {
        for (const Key& key : keys) map.find(key)->second.change();
        snapshot.take(map);
      });
      snapshot.release();
      return time;
    });
  });
}

template <bool ByName>
void frame_case(const Settings& settings, const Report& report) {
  for_each_world(ByName ? "frame_by_name" : "frame", "us", settings, report,
                 [&]<class Record>(Row& row) {
                   row.ours = isolated([&] {
                     Ours<Record> ours(settings.scratch, row.entries, every_frame);
                     ours.start();
                     Scatter scatter(row.entries);
                     return paced_frames(settings, [&] {
                       const auto keys = scatter.next([&](std::size_t i) {
                         if constexpr (ByName) {
                           return name_of(i);
                         } else {
                           return ours.ids[i];
                         }
                       });
                       return microseconds([&] {
                         for (const auto& key : keys) ours.edit(save::Id(key));
                         ours.saves.update(ours.world, frame_time);
                       });
                     });
                   });
                   add_frame_peers<Record, NoSaving>(row, "no_saving", settings);
                   add_frame_peers<Record, DeepCopy>(row, "deep_copy", settings);
                   add_frame_peers<Record, Serialize>(row, "serialize", settings);
                   add_frame_peers<Record, Fork>(row, "fork", settings);
                 });
}

void all_dirty_case(const Settings& settings, const Report& report) {
  const std::size_t rounds = settings.quick ? 2 : 9;
  for_each_world("all_dirty", "us", settings, report, [&]<class Record>(Row& row) {
    row.ours = isolated([&] {
      Ours<Record> ours(settings.scratch, row.entries, every_frame);
      ours.start();
      return repeated(rounds, [&] {
        ours.saves.save_now(ours.world).get().value();
        return microseconds([&] {
          for (const save::Id id : ours.ids) ours.edit(id);
          ours.saves.update(ours.world, frame_time);
        });
      });
    });
    add_isolated_peers(row, "deep_copy", [&]<class Key>() {
      auto map = make_map<Key, Record>(row.entries);
      DeepCopy<decltype(map)> snapshot;
      return repeated(rounds, [&] {
        snapshot.release();
        return microseconds([&] {
          for (auto& [key, record] : map) record.change();
          snapshot.take(map);
        });
      });
    });
  });
}

void read_case(const Settings& settings, const Report& report) {
  const auto nanoseconds_each = [&](std::size_t entries, auto key_at, auto look) {
    constexpr std::size_t reads = 100'000;
    Scatter scatter(entries);
    return repeated(settings.quick ? 2 : 21, [&] {
      const auto keys = scatter.next(key_at, reads);
      std::int64_t sum = 0;
      const double time = microseconds([&] {
        for (const auto& key : keys) sum += look(key);
        keep(sum);
      });
      return time * 1000 / reads;
    });
  };
  for_each_world("read", "ns", settings, report, [&]<class Record>(Row& row) {
    row.ours = isolated([&] {
      Ours<Record> ours(settings.scratch, row.entries);
      ours.start();
      return nanoseconds_each(
          row.entries, [&](std::size_t i) { return ours.ids[i]; },
          [&](save::Id id) { return ours.world.things.find(id)->look(); });
    });
    add_isolated_peers(row, "unordered_map", [&]<class Key>() {
      const auto map = make_map<Key, Record>(row.entries);
      return nanoseconds_each(row.entries, key_of<Key>,
                              [&](const Key& key) { return map.find(key)->second.look(); });
    });
  });
}

/// Frames are a millisecond apart: at 60 Hz, each growth to a million would take 83 seconds.
template <class Key, class Record>
double slowest_growing_frame(std::size_t entries, auto insert_all) {
  double slowest = 0;
  for (std::size_t first = 0; first < entries; first += edits_per_frame) {
    std::vector<std::pair<Key, Record>> batch;
    for (std::size_t i = first; i < first + edits_per_frame; ++i)
      batch.emplace_back(key_of<Key>(i), Record::at(i));
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
    slowest = std::max(slowest, microseconds([&] { insert_all(batch); }));
  }
  return slowest;
}

void insert_worst_case(const Settings& settings, const Report& report) {
  const auto fresh_runs = [&](auto grow) {
    return repeated(settings.quick ? 1 : 3,
                    [&] { return isolated([&] { return Samples{grow()}; }).front(); });
  };
  for_each_world("insert_worst", "us", settings, report, [&]<class Record>(Row& row) {
    row.ours = fresh_runs([&] {
      Ours<Record> ours(settings.scratch, 0);
      ours.start();
      return slowest_growing_frame<std::string, Record>(row.entries, [&](auto& batch) {
        for (auto& [name, record] : batch) ours.world.things.set(save::Id(name), std::move(record));
        ours.saves.update(ours.world, frame_time);
      });
    });
    add_peers(row, "unordered_map", [&]<class Key>() {
      return fresh_runs([&] {
        std::unordered_map<Key, Record> map;
        return slowest_growing_frame<Key, Record>(row.entries, [&](auto& batch) {
          for (auto& [key, record] : batch) map.emplace(std::move(key), std::move(record));
        });
      });
    });
  });
}

void memory_case(const Settings& settings, const Report& report) {
  const auto peak_megabytes = [](auto play) {
    const double before = process_figure("status", "VmRSS:");
    std::ofstream("/proc/self/clear_refs") << "5";  // Forgets the parent's peak.
    play();
    return Samples{(process_figure("status", "VmHWM:") - before) / 1024};
  };
  for_each_world("memory", "MB", settings, report, [&]<class Record>(Row& row) {
    row.ours = isolated([&] {
      return peak_megabytes([&] {
        Ours<Record> ours(settings.scratch, row.entries);
        ours.start();
        Scatter scatter(row.entries);
        paced_frames(settings, [&] {
          for (const save::Id id : scatter.next([&](std::size_t i) { return ours.ids[i]; }))
            ours.edit(id);
          ours.saves.update(ours.world, frame_time);
          return 0.0;
        });
        ours.saves.finish(ours.world).get().value();
      });
    });
    // It holds one copy, which a thread writes a few thousand records at a time.
    add_isolated_peers(row, "deep_copy", [&]<class Key>() {
      return peak_megabytes([&] {
        const auto map = make_map<Key, Record>(row.entries);
        DeepCopy<std::unordered_map<Key, Record>> snapshot;
        snapshot.take(map);
        CerealBuffer buffer;
        auto next = snapshot.copy->begin();
        const auto write_some = [&](auto& archive) {
          for (int i = 0; i < 4096 && next != snapshot.copy->end(); ++i, ++next)
            archive(next->first, next->second);
        };
        std::jthread([&] {
          replace_file(settings.scratch / "whole", [&] {
            return next == snapshot.copy->end() ? std::string_view() : buffer.write(write_some);
          });
        }).join();
      });
    });
  });
}

const std::array main_thread_cases = {
    Case("frame", frame_case<false>),        Case("frame_by_name", frame_case<true>),
    Case("all_dirty", all_dirty_case),       Case("read", read_case),
    Case("insert_worst", insert_worst_case), Case("memory", memory_case)};

}  // namespace
}  // namespace bench
