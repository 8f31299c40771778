#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace game::app {

/// The command line. docs/command-line.md says what each option means.
struct Options {
  std::filesystem::path saves;
  std::filesystem::path mods;
  std::filesystem::path cache;  ///< Empty for none.
  std::filesystem::path settings;

  std::optional<std::string> new_name;
  std::optional<std::string> world;
  bool continues = false;
  std::optional<std::string> slot;

  bool test = false;
  std::optional<std::string> level;
  std::optional<std::string> at;
  std::vector<std::string> set;
  std::size_t entries = 0;

  std::optional<std::filesystem::path> script;
  std::optional<std::uint64_t> bot;
  std::optional<std::int64_t> ticks;
  bool headless = false;
  bool realtime = false;
  std::optional<std::filesystem::path> screenshot;
  bool events = false;

  bool timings = false;
  bool snapshot_every_tick = false;
  std::optional<std::string> read_ahead;

  /// Whether play begins at once, and not at the title screen.
  bool names_a_game() const { return new_name || continues || slot || test; }

  /// Whether a person is expected, for whom the game may wait.
  bool is_attended() const { return !headless && !script && !bot && !ticks; }
};

class UsageError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Fills in the default folders. Returns nothing after printing --help or --version.
/// Throws UsageError.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace game::app
