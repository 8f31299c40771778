// Every sample is a new process. The files are in the system's memory for ours and the peer alike.
// Both use a second thread to go through the files, and one thread for everything else.

#include <stdexcept>

#include "game/mods/load.hpp"
#include "game/saving/folders.hpp"
#include "tools/bench/game/generated_mods.hpp"
#include "tools/bench/harness.hpp"

namespace bench {
namespace {

struct StartTimes {
  double all;
  double definitions;
  double sprites;
};

/// In milliseconds.
StartTimes time_start(const game::mods::LoadOptions& options) {
  const Samples times = isolated([&] {
    game::mods::Loaded loaded;
    const double all = microseconds([&] { loaded = game::mods::load(options); }) / 1000;
    for (const game::mods::Mod& mod : loaded.mods) {
      if (!mod.loaded()) loaded.problems.push_back(mod.problems.front());
    }
    if (!loaded.problems.empty())
      throw std::runtime_error(engine::describe(loaded.problems.front()));
    const auto in_ms = [](std::chrono::duration<double, std::milli> time) { return time.count(); };
    const game::mods::StartReport& report = loaded.report;
    return Samples{all, in_ms(report.definitions.time), in_ms(report.sprites.time)};
  });
  return {times.at(0), times.at(1), times.at(2)};
}

/// Listing, reading and hashing every file on one thread: what any cache that is never stale must
/// do.
double time_checking(const game::mods::LoadOptions& options) {
  const auto check = [&] {
    engine::Problems links;
    keep(game::mods::fingerprint(engine::ContentFolder(options.assets), links));
    for (const game::mods::Mod& mod : game::mods::find_mods(options.mods, options.assets, {})) {
      keep(game::mods::fingerprint(mod.files, links));
    }
  };
  return microseconds(check) / 1000;
}

void race_starts(const Settings& settings, const std::string& name, std::size_t mods, int rounds,
                 const Report& report) {
  const game::mods::LoadOptions uncached{.assets = game::assets_folder(),
                                         .mods = settings.scratch / name};
  generate_mods(uncached.mods, mods);
  game::mods::LoadOptions cached = uncached;
  cached.cache = settings.scratch / "cache";

  Row whole{.name = name, .entries = mods * definitions_per_mod, .unit = "ms"};
  Row definitions = whole;
  Row sprites = whole;
  definitions.name += "_definitions";
  sprites.name += "_sprites";
  for (int round = 0; round < rounds; ++round) {
    std::filesystem::remove_all(cached.cache);
    whole.references["filling_the_cache"].push_back(time_start(cached).all);
    const StartTimes peer = time_start(uncached);
    const StartTimes warm = time_start(cached);
    for (const auto& [row, part] : {std::pair{&whole, &StartTimes::all},
                                    {&definitions, &StartTimes::definitions},
                                    {&sprites, &StartTimes::sprites}}) {
      row->ours.push_back(warm.*part);
      row->peers["no_cache"].push_back(peer.*part);
    }
    whole.references["checking_the_files"].push_back(time_checking(uncached));
  }
  report(whole);
  if (mods == 0) return;
  report(definitions);
  report(sprites);
}

void startup(const Settings& settings, const Report& report) {
  race_starts(settings, "startup", settings.quick ? 4 : 200, settings.quick ? 1 : 5, report);
  race_starts(settings, "startup_base_game", 0, settings.quick ? 1 : 21, report);
}

const Case startup_case("startup", startup);

}  // namespace
}  // namespace bench
