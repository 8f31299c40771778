// What a state takes in memory, as the growth of a new process.

#include <fstream>
#include <thread>
#include <unordered_map>

#include "tools/bench/saving/disk_peers.hpp"
#include "tools/bench/saving/world.hpp"

namespace bench {
namespace {

Samples peak_megabytes(const std::function<void()>& play) {
  return isolated([&] {
    const double before = resident_megabytes();
    std::ofstream("/proc/self/clear_refs") << "5";  // Forgets the parent's peak.
    play();
    return Samples{process_figure("status", "VmHWM:") / 1024 - before};
  });
}

/// It holds one copy, which a thread writes a few thousand records at a time.
template <class Map>
void save_map_in_pieces(const Settings& settings, std::size_t entries) {
  const auto map = make_map<Map>(entries);
  const Map copy = map;  // NOLINT(performance-unnecessary-copy-initialization)
  CerealBuffer buffer;
  auto next = copy.begin();
  const auto write_some = [&](auto& archive) {
    for (int i = 0; i < 4096 && next != copy.end(); ++i, ++next) archive(next->first, next->second);
  };
  std::jthread([&] {
    replace_file(settings.scratch / "whole", [&] {
      return next == copy.end() ? std::string_view() : buffer.write(write_some);
    });
  }).join();
}

void memory_case(const Settings& settings, const Report& report) {
  for_each_world<PlainWorld, HeavyWorld, NumberedWorld>(
      {.name = "memory", .unit = "MB"}, table_sizes, settings, report, [&]<class World>(Row& row) {
        using Key = World::SavedKey;
        using Thing = World::Thing;
        row.ours = peak_megabytes([&] {
          Ours<World> ours(settings.scratch, row.entries);
          ours.start();
          Scatter scatter(row.entries);
          paced(settings.quick ? 5 : 150, std::chrono::seconds(3), [&] {
            for (const auto key : scatter.next(World::key_at)) ours.world.edit(key);
            ours.saves.update(ours.world, frame_time);
            return 0.0;
          });
          ours.saves.finish(ours.world).get().value();
        });
        row.peers["map_copy"] = peak_megabytes(
            [&] { save_map_in_pieces<tsl::robin_map<Key, Thing>>(settings, row.entries); });
        row.peers["unordered_map_copy"] = peak_megabytes(
            [&] { save_map_in_pieces<std::unordered_map<Key, Thing>>(settings, row.entries); });
      });
}

/// The memory after a minute and after an hour, and then each later minute's mean frame.
Samples churn(const Settings& settings, std::size_t alive, auto add, auto remove, auto end_frame) {
  const double before = resident_megabytes();
  std::uint64_t born = 0;
  const auto minute = [&] {
    const int frames = settings.quick ? 10 : 3600;
    return microseconds([&] {
             for (int frame = 0; frame < frames; ++frame) {
               for (std::size_t i = 0; i < edits_per_frame; ++i, ++born) {
                 if (born >= alive) remove(noise(born - alive));
                 add(noise(born), Body::at(born));
               }
               end_frame();
             }
           }) /
           frames;
  };
  minute();
  const double first = resident_megabytes() - before;
  Samples figures = repeated(59, minute);
  figures.insert(figures.begin(), {first, resident_megabytes() - before});
  return figures;
}

void churn_case(const Settings& settings, const Report& report) {
  constexpr std::size_t alive = 20'000;
  const Samples ours = isolated([&] {
    Ours<TableWorld<Body, std::uint64_t>> game(settings.scratch, 0);
    game.start();
    auto& bullets = game.world.things;
    return churn(
        settings, alive, [&](std::uint64_t key, const Body& body) { bullets.set(key, body); },
        [&](std::uint64_t key) { bullets.erase(key); },
        [&] { game.saves.update(game.world, frame_time); });
  });
  const Samples peer = isolated([&] {
    tsl::robin_map<std::uint64_t, Body> bullets;
    decltype(bullets) copy;
    int frame = 0;
    return churn(
        settings, alive, [&](std::uint64_t key, const Body& body) { bullets.emplace(key, body); },
        [&](std::uint64_t key) { bullets.erase(key); },
        [&] {
          if (++frame % 60 == 0) copy = bullets;
        });
  });
  report({.name = "churn",
          .entries = alive,
          .unit = "MB",
          .ours = {ours[1]},
          .peers = {{"map_copy", {peer[1]}}},
          .references = {{"first_minute", {ours[0]}}}});
  report({.name = "churn_frame",
          .entries = alive,
          .unit = "us",
          .ours = {ours.begin() + 2, ours.end()},
          .peers = {{"map_copy", {peer.begin() + 2, peer.end()}}}});
}

/// Names are interned first, and each goes to a table at random.
template <class Container>
Samples spread_megabytes(std::size_t entries, std::size_t count, auto add) {
  return isolated([&] {
    for (std::size_t i = 0; i < entries; ++i) keep(PlainWorld::key_at(i));
    const double before = resident_megabytes();
    std::vector<Container> containers(count);
    for (std::size_t i = 0; i < entries; ++i)
      add(containers[noise(i) % count], PlainWorld::key_at(i), Plain::at(i));
    return Samples{resident_megabytes() - before};
  });
}

void tables_case(const Settings& settings, const Report& report) {
  const auto tables = [](std::size_t entries, std::size_t count) {
    return spread_megabytes<save::Table<Plain>>(
        entries, count, [](auto& table, save::Id id, const Plain& thing) { table.set(id, thing); });
  };
  for (const auto& [name, count] : {std::pair{"tables", 16UZ}, {"small_tables", 4000}}) {
    for_each_world<PlainWorld>(
        {.name = name, .unit = "MB"}, a_million, settings, report, [&]<class>(Row& row) {
          row.ours = tables(row.entries, count);
          row.references["one_table"] = tables(row.entries, 1);
          row.peers["robin_map"] = spread_megabytes<tsl::robin_map<save::Id, Plain>>(
              row.entries, count,
              [](auto& map, save::Id id, const Plain& thing) { map.emplace(id, thing); });
        });
  }
}

const std::array memory_cases = {Case("memory", memory_case), Case("churn", churn_case),
                                 Case("tables", tables_case)};

}  // namespace
}  // namespace bench
