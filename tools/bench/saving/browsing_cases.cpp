// What a player waits for on the load screen. The files are in the page cache.

#include <fcntl.h>
#include <unistd.h>

#include "tools/bench/saving/world.hpp"

namespace bench {
namespace {

void play_seconds(Ours<PlainWorld>& ours, int seconds) {
  Scatter scatter(ours.world.size());
  for (int second = 0; second < seconds; ++second) {
    for (const save::Id id : scatter.next(PlainWorld::key_at, 20)) ours.world.edit(id);
    ours.pass_a_second();
    ours.commit();
  }
}

/// Copies of four slots: mostly small and quit normally, some killed in play, a few of a million
/// entries.
void make_slots(const std::filesystem::path& folder, std::size_t count, std::size_t most_entries) {
  const auto original = [&](const char* name, std::size_t entries, int seconds, bool killed) {
    Ours<PlainWorld> ours(folder.parent_path() / name, entries);
    ours.start();
    play_seconds(ours, seconds);
    if (!killed) ours.saves.finish(ours.world).get().value();
    auto kept = folder.parent_path() / (std::string(name) + "-kept");
    std::filesystem::copy(ours.saves.folder() / ours.saves.current()->text, kept);
    return kept;
  };
  const auto brief = original("brief", 300, 100, false);
  const auto longer = original("longer", 300, 1000, false);
  const auto killed = original("killed", 300, 450, true);
  const auto large = original("large", most_entries, 20, false);
  std::filesystem::create_directory(folder);
  for (std::size_t i = 0; i < count; ++i) {
    const auto& from = i % 100 == 0 ? large : i % 10 == 1 ? killed : i % 2 == 0 ? longer : brief;
    std::filesystem::copy(from, folder / std::to_string(i),
                          std::filesystem::copy_options::create_hard_links |
                              std::filesystem::copy_options::recursive);
  }
}

/// One read from the start of every file, and nothing made of it.
void read_headers(const std::filesystem::path& folder) {
  std::array<char, 512> header{};
  for (const auto& slot : std::filesystem::directory_iterator(folder)) {
    for (const auto& file : std::filesystem::directory_iterator(slot)) {
      const int descriptor = open(file.path().c_str(), O_RDONLY);
      if (read(descriptor, header.data(), header.size()) <= 0)
        throw std::runtime_error("cannot read a header");
      close(descriptor);
    }
  }
}

void list_case(const Settings& settings, const Report& report) {
  constexpr std::size_t first_page = 8;
  const std::size_t rounds = settings.quick ? 1 : 15;
  const auto folder = settings.scratch / "saves";
  Row row{.name = "list", .entries = settings.quick ? 10U : 1000U, .unit = "us"};
  isolated([&] {
    return make_slots(folder, row.entries, settings.quick ? 1000 : 1'000'000), Samples();
  });
  row.ours = isolated([&] {
    Ours<PlainWorld> ours(folder, 0);
    return repeated(rounds, [&] {
      return microseconds([&] {
        const auto listed = ours.saves.list();
        std::vector<save::Task<save::Pixels>> pictures;
        pictures.reserve(first_page);
        for (std::size_t i = 0; i < first_page; ++i)
          pictures.push_back(ours.saves.thumbnail(listed.get()->at(i).id));
        for (const auto& picture : pictures) picture.get().value();
      });
    });
  });
  row.peers["headers"] =
      repeated(rounds, [&] { return microseconds([&] { read_headers(folder); }); });
  report(row);
}

/// Backwards through ten minutes of a small game, which is the harder way.
void scrub_case(const Settings& settings, const Report& report) {
  Row row{.name = "scrub", .entries = 1000, .unit = "us"};
  row.ours = isolated([&] {
    Ours<PlainWorld> ours(settings.scratch, row.entries);
    ours.start();
    play_seconds(ours, settings.quick ? 5 : 600);
    const save::SlotId slot = *ours.saves.current();
    std::vector<save::Checkpoint> history = ours.saves.history(slot).get().value();
    return repeated(history.size(), [&] {
      const save::CheckpointId moment = history.back().id;
      history.pop_back();
      return microseconds([&] { ours.saves.picture(slot, moment).get().value(); });
    });
  });
  row.references["one_frame"] = {static_cast<double>(frame_time.count())};
  report(row);
}

const std::array browsing_cases = {Case("list", list_case), Case("scrub", scrub_case)};

}  // namespace
}  // namespace bench
