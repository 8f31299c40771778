#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "game/app/options.hpp"
#include "game/saving/saved_game.hpp"

namespace game::app {

using ShowProgress = std::function<void(std::string_view doing, float fraction)>;

/// The content and sprites in use. Any thread may ask for them, while the main one replaces them.
class Library {
 public:
  explicit Library(const Options& options) : options_(options) {}

  /// Reads the game, its mods and a map that --level names. Returns what was left out and why.
  /// Throws if there would be nothing to play, and then what was loaded before stays in use.
  std::vector<std::string> load(const std::set<std::string>& disabled_mods,
                                const ShowProgress& show_progress);

  /// Null before the first load.
  Assets assets() const;

  /// The id of the level that --level names.
  const std::optional<std::string>& first_level() const { return first_level_; }

 private:
  void add_level_file(mods::Loaded& loaded, engine::Problems& warnings);

  const Options& options_;
  std::optional<std::string> first_level_ = options_.level;
  mutable std::mutex mutex_;
  Assets assets_;
};

}  // namespace game::app
