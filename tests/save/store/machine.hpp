#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "save/slots/inventory.hpp"
#include "save/slots/slot_writer.hpp"
#include "tests/support/simulated_files.hpp"
#include "tests/support/toy_game.hpp"

namespace save::test {

using support::SimulatedFiles;
using support::Toy;
using testing::HasSubstr;
using namespace std::chrono_literals;

inline const std::shared_ptr<const Schema>& toy_schema() {
  static const auto schema = Schema::of(support::toy_game());
  return schema;
}

/// A computer that plays the toy game in one slot, a tick to a checkpoint, with no threads.
struct Machine {
  explicit Machine(std::shared_ptr<SimulatedFiles> files = std::make_shared<SimulatedFiles>())
      : disk(std::move(files)), store("/home/saves", toy_schema(), disk, [this] { return now; }) {}

  /// Another computer with a copy of the disk.
  std::unique_ptr<Machine> clone() const {
    std::mt19937 unused;
    return std::make_unique<Machine>(disk->after_crash(SimulatedFiles::Loss::nothing, unused));
  }

  void start(const std::string& name = "Ada") {
    detail::Label label;
    label.rename(name);
    writer.emplace(store.saves_folder(), id, label, Duration(), policy);
    toy = {};
    played = {};
  }

  Loaded resume(std::optional<CheckpointId> at = {}) {
    writer.reset();
    Loaded loaded = store.load(id, at).value();
    writer.emplace(store.saves_folder(), loaded, policy);

    toy = loaded.state<Toy>();
    played = {};
    return loaded;
  }

  std::optional<Checkpoint> commit(std::optional<std::string> bookmark = {}) {
    auto saved = writer->commit({.state = std::make_shared<const Toy>(toy),
                                 .played = played,
                                 .bookmark = std::move(bookmark)});
    writer->write_bookmarks();
    return saved;
  }

  Checkpoint play(int ticks, Duration each = 1s) {
    std::optional<Checkpoint> last;
    for (int i = 0; i < ticks; ++i) {
      toy.step();
      played += each;
      now += std::chrono::floor<WallTime::duration>(each);
      last = commit();
      writer->tidy();
    }
    return *last;
  }

  void quit() {
    commit();
    writer->make_second_copy();
    writer->tidy();
    writer.reset();
  }

  detail::Inventory inventory_of(const Path& slot) const { return {*disk, slot, plans, now}; }

  std::uint64_t bytes_in_slot() const {
    std::uint64_t bytes = 0;
    for (const Path& file : files()) bytes += disk->get(file).size();
    return bytes;
  }

  std::vector<std::uint64_t> ticks_in_history() const {
    std::vector<std::uint64_t> ticks;
    for (const Checkpoint& each : *store.history(id)) ticks.push_back(each.tick);
    return ticks;
  }

  Path folder() const { return store.folder() / id.text; }

  std::vector<Path> files(std::string_view ending = "") const {
    std::vector<Path> paths = disk->files_in(folder());
    std::erase_if(paths, [&](const Path& path) { return !path.native().ends_with(ending); });
    return paths;
  }

  /// The save file that was begun last.
  Path newest_file() const {
    const auto stamp = [&](const Path& path) {
      detail::Source source(*disk, path);
      return detail::unseal(source).stamp;
    };
    const auto paths = files(".save");
    return *std::max_element(paths.begin(), paths.end(),
                             [&](const Path& a, const Path& b) { return stamp(a) < stamp(b); });
  }

  void flip(const Path& file, std::size_t byte, unsigned bit = 0) const {
    std::string bytes = disk->get(file);
    bytes.at(byte) = static_cast<char>(bytes.at(byte) ^ (1 << bit));
    disk->put(file, bytes);
  }

  Slot slot() const { return store.inspect(id).value(); }

  /// The tick that a load gives, having checked that the state is that tick's.
  std::uint64_t loaded_tick(std::optional<CheckpointId> at = {}) const {
    store.forget_reads();
    const Loaded loaded = store.read(id, at).value();
    EXPECT_TRUE(loaded.state<Toy>() == Toy::at(loaded.checkpoint.tick));
    return loaded.checkpoint.tick;
  }

  std::shared_ptr<SimulatedFiles> disk;
  WallTime now{1'800'000'000s};
  Store store;
  detail::LoadPlans plans{toy_schema()};
  SlotId id{"slot"};
  detail::WritePolicy policy;
  std::optional<detail::SlotWriter> writer;
  Toy toy;
  Duration played{};
};

}  // namespace save::test
