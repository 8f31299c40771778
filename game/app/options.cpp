#include "game/app/options.hpp"

#include <format>
#include <limits>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "engine/text.hpp"
#include "game/saving/folders.hpp"

namespace game::app {
namespace {

constexpr std::uint64_t most_entries = 50'000'000;

/// CLI11 alone would read "010" as octal, and wrap "-1" round.
CLI::Validator whole_number(std::uint64_t most) {
  const auto check = [most](std::string& text) -> std::string {
    const auto number = engine::parse_integer<std::uint64_t>(text);
    if (!number || *number > most) {
      return std::format("'{}' is not a whole number from 0 to {}", text, most);
    }
    text = std::to_string(*number);
    return {};
  };
  return {check, ""};
}

/// Adds options to one group of the help.
class OptionGroup {
 public:
  OptionGroup(CLI::App& app, std::string title) : app_(app), title_(std::move(title)) {}

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) {
    return app_.add_flag(name, value, help)->group(title_);
  }

  template <class T>
  CLI::Option* value(const std::string& name, const std::string& kind, T& value,
                     const std::string& help) {
    const auto not_empty = [](const std::string& text) {
      return text.empty() ? "it is empty" : "";
    };
    return app_.add_option(name, value, help)->option_text(kind)->check(not_empty)->group(title_);
  }

 private:
  CLI::App& app_;
  std::string title_;
};

void add_folder_options(CLI::App& app, Options& options, bool& no_cache) {
  OptionGroup group(app, "Folders");
  group.value("--saves", "DIR", options.saves, "Where the slots are");
  group.value("--mods", "DIR", options.mods, "Holds a folder for each mod")
      ->check(CLI::ExistingDirectory);
  auto* cache = group.value("--cache", "DIR", options.cache, "Where the start-up cache is");
  group.flag("--no-cache", no_cache, "Neither read nor write it")->excludes(cache);
}

void add_game_options(CLI::App& app, Options& options) {
  OptionGroup group(app, "Which game (otherwise the title screen asks)");
  auto* fresh = group.value("--new", "NAME", options.new_name, "Start a game in a new slot");
  auto* newest = group.flag("--continue", options.continues, "Load the slot that was played last");
  auto* slot = group.value("--slot", "ID", options.slot, "Load a slot; see keepsake-save list");
  group.value("--world", "MODEL", options.world, "The model of a new game's Wilds")
      ->excludes(newest, slot);
  fresh->excludes(newest, slot);
  newest->excludes(slot);
}

void add_test_options(CLI::App& app, Options& options) {
  OptionGroup group(app, "Test mode");
  group.flag("--test", options.test, "Play with no slot, and write nothing until F8");
  group.value("--level", "ID|FILE.tmx", options.level, "Start in this level");
  group.value("--at", "X,Y", options.at, "Start on this tile, or at a named object");
  group.value("--set", "KEY=VALUE", options.set, "Set a flag, quest, item, health or time")
      ->allow_extra_args(false);
  group.value("--entries", "N", options.entries, "Add N records; 200 change in each tick")
      ->transform(whole_number(most_entries));
}

void add_automation_options(CLI::App& app, Options& options) {
  OptionGroup group(app, "Automation");
  auto* script =
      group.value("--script", "FILE", options.script, "Play inputs and check expectations");
  group.value("--bot", "SEED", options.bot, "Let a bot play")
      ->transform(whole_number(std::numeric_limits<std::uint64_t>::max()))
      ->excludes(script);
  group.value("--ticks", "N", options.ticks, "Quit after N more ticks, at 60 a second")
      ->transform(whole_number(std::numeric_limits<std::int64_t>::max()));
  auto* headless = group.flag("--headless", options.headless, "No window, and as fast as it goes");
  group.flag("--realtime", options.realtime, "No window, but in real time")->needs(headless);
  group.value("--screenshot", "FILE.png", options.screenshot, "Write the last frame");
  group.flag("--events", options.events, "Print loads, saves and the exit as lines of JSON");
}

void add_measuring_options(CLI::App& app, Options& options) {
  OptionGroup group(app, "Measuring");
  group.flag("--timings", options.timings, "At exit, print what each frame's time went on");
  group.flag("--snapshot-every-tick", options.snapshot_every_tick, "Save at every safe tick");
  group.value("--read-ahead", "ID", options.read_ahead, "Decode this slot over and over meanwhile");
}

void check_combination(const Options& options) {
  const bool alters_state =
      options.level || options.at || !options.set.empty() || options.entries > 0;
  if (alters_state && !options.test && !options.new_name) {
    throw UsageError("--level, --at, --set and --entries need --test or --new");
  }
  if (!options.names_a_game() &&
      (options.headless || options.script || options.bot || options.world)) {
    throw UsageError("say which game to play: --new NAME, --continue, --slot ID or --test");
  }
}

void fill_in_folders(Options& options, bool no_cache) {
  if (options.saves.empty()) {
    options.saves = (options.test ? data_folder() : make_data_folder()) / saves_subfolder;
  }
  if (options.mods.empty()) options.mods = data_folder() / "mods";
  if (options.cache.empty() && !no_cache && !options.test) options.cache = cache_folder();
  options.settings = data_folder() / "settings.toml";
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  bool no_cache = false;
  CLI::App app("A small adventure that saves itself.", "keepsake");
  app.set_version_flag("--version", "keepsake " KEEPSAKE_VERSION);
  add_folder_options(app, options, no_cache);
  add_game_options(app, options);
  add_test_options(app, options);
  add_automation_options(app, options);
  add_measuring_options(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::format("{} (see keepsake --help)", error.what()));
  }
  check_combination(options);
  fill_in_folders(options, no_cache);
  return options;
}

}  // namespace game::app
