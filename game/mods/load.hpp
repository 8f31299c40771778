#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/atlas.hpp"
#include "engine/content_folder.hpp"
#include "game/content/content.hpp"
#include "game/mods/cache.hpp"
#include "game/mods/mod.hpp"

namespace game::mods {

struct LoadOptions {
  std::filesystem::path assets;
  std::filesystem::path mods;      ///< Holds a folder for each mod. It need not exist.
  std::set<std::string> disabled;  ///< By id.
  std::filesystem::path cache;     ///< Empty for no cache.
  /// Told what is being done and the fraction of that, often, on the calling thread.
  std::function<void(std::string_view doing, float fraction)> progress;
  Cache::Limits cache_limits;
  std::string build{build_id()};
};

/// What each stage cost.
struct StartReport {
  struct Stage {
    std::chrono::nanoseconds time{};
    bool cached = true;  ///< Nothing had to be made anew.
  };
  Stage definitions;
  Stage sprites;
};

struct Loaded {
  /// Of the game's own assets. If there are any, there is nothing to play.
  engine::Problems problems;
  Content content;
  engine::Atlas atlas;
  /// The assets and then the mods that loaded, in order.
  std::vector<engine::ContentFolder> folders;
  std::vector<Mod> mods;  ///< All that were found, by id.
  StartReport report;
};

/// Loads the game and its mods: first the definitions, then the sprites. A mod with a problem is
/// left out whole, and so are those that depend on it. It needs no window, and any thread may call
/// it.
Loaded load(const LoadOptions& options);

/// The images that the levels' maps are drawn from, each once.
std::vector<engine::ImageSource> map_images(const Content& content);

}  // namespace game::mods
