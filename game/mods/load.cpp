#include "game/mods/load.hpp"

#include <algorithm>
#include <map>

#include "engine/sdl/load_atlas.hpp"
#include "game/content/load.hpp"
#include "game/mods/order.hpp"
#include "game/mods/stages.hpp"

namespace game::mods {
namespace {

using Folders = std::span<const engine::ContentFolder>;

/// Adds the time that it lives to a total.
class Stopwatch {
 public:
  explicit Stopwatch(std::chrono::nanoseconds& total) : total_(total) {}
  ~Stopwatch() { total_ += std::chrono::steady_clock::now() - start_; }

 private:
  std::chrono::nanoseconds& total_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Gives each problem to the mod whose folder holds its file. Returns whether any mod got one.
bool blame(const engine::Problems& problems, const std::vector<Mod*>& order) {
  bool blamed = false;
  for (Mod* mod : order) {
    const std::string inside = mod->folder / "";
    for (const engine::Problem& problem : problems) {
      if (!problem.file.starts_with(inside)) continue;
      mod->problems.push_back(problem);
      blamed = true;
    }
  }
  return blamed;
}

class Start {
 public:
  Start(const LoadOptions& options, Loaded& loaded) : options_(options), loaded_(loaded) {
    if (!options.cache.empty() && !options.build.empty())
      cache_.emplace(options.cache, options.cache_limits);
  }

  void run() {
    check_files();
    for (;;) {
      const std::vector<Mod*> order = load_order(loaded_.mods);
      loaded_.folders = {engine::ContentFolder(options_.assets)};
      for (const Mod* mod : order) loaded_.folders.emplace_back(mod->folder, options_.assets);
      engine::Problems problems = attempt(loaded_.folders);
      if (problems.empty()) return;
      if (blame(problems, order)) continue;

      const std::size_t culprit = first_at_fault(problems);
      (culprit == 0 ? loaded_.problems : order[culprit - 1]->problems) = std::move(problems);
      if (culprit == 0) return;
    }
  }

 private:
  std::function<void(float)> progress_of(std::string_view doing) const {
    return [this, doing](float fraction) {
      if (options_.progress) options_.progress(doing, fraction);
    };
  }

  void check_folder(const engine::ContentFolder& folder, engine::Problems& problems) {
    if (cache_) {
      prints_[folder.root()] = fingerprint(folder, problems);
    } else {
      folder.list("", "", problems);
    }
  }

  void check_files() {
    const Stopwatch stopwatch(loaded_.report.checking);
    loaded_.mods = find_mods(options_.mods, options_.disabled);
    // A stray link among the assets matters only if a loader meets it, which then reports it.
    engine::Problems stray_links;
    check_folder(engine::ContentFolder(options_.assets), stray_links);
    const auto progress = progress_of("Checking files");
    const std::vector<Mod*> order = load_order(loaded_.mods);
    for (float done = 0; Mod * mod : order) {
      progress(done++ / static_cast<float>(order.size()));
      check_folder(engine::ContentFolder(mod->folder, options_.assets), mod->problems);
    }
  }

  Fingerprint key_of(std::string_view stage, Folders folders, Fingerprint FolderPrints::*print) {
    Fingerprint key;
    key.add(options_.build).add(stage);
    for (const engine::ContentFolder& folder : folders) key.add(prints_[folder.root()].*print);
    return key;
  }

  /// A file that was edited while it was being loaded must not be stored under its old contents.
  bool is_unchanged(Folders folders) {
    const Stopwatch stopwatch(loaded_.report.checking);
    return std::all_of(folders.begin(), folders.end(), [&](const engine::ContentFolder& folder) {
      engine::Problems links;
      return fingerprint(folder, links) == prints_[folder.root()];
    });
  }

  template <class T>
  StageResult<T> stage(Fingerprint key, Folders folders, StartReport::Stage& report,
                       const std::function<T(engine::Problems&)>& make) {
    StageResult<T> result;
    {
      const Stopwatch stopwatch(report.time);
      if (cache_ && find_stage(*cache_, key, result)) return result;
      report.cached = false;
      result.value = make(result.problems);
      if (!result.problems.empty()) result.value = {};
    }
    if (cache_ && is_unchanged(folders)) store_stage(*cache_, key, result);
    return result;
  }

  engine::Problems attempt(Folders folders) {
    auto content =
        stage<Content>(key_of("definitions", folders, &FolderPrints::definitions), folders,
                       loaded_.report.definitions, [&](engine::Problems& problems) {
                         return load_content(folders, problems, progress_of("Reading the story"));
                       });
    if (!content.problems.empty()) return content.problems;

    const std::vector<engine::ImageSource> images = map_images(content.value);
    Fingerprint key = key_of("sprites", folders, &FolderPrints::sprites);
    for (const engine::ImageSource& image : images) key.add(image.key());
    auto atlas =
        stage<engine::Atlas>(key, folders, loaded_.report.sprites, [&](engine::Problems& problems) {
          return engine::load_atlas(folders, images, problems, progress_of("Packing sprites"));
        });
    loaded_.content = std::move(content.value);
    loaded_.atlas = std::move(atlas.value);
    return atlas.problems;
  }

  /// For problems in the game's own files, which a mod can cause by misusing one. Finds the first
  /// folder with which loading fails, and leaves its problems in `problems`.
  std::size_t first_at_fault(engine::Problems& problems) {
    std::size_t first = 0;
    for (std::size_t last = loaded_.folders.size() - 1; first < last;) {
      const std::size_t middle = (first + last) / 2;
      engine::Problems found = attempt(Folders(loaded_.folders).first(middle + 1));
      if (found.empty()) {
        first = middle + 1;
      } else {
        last = middle;
        problems = std::move(found);
      }
    }
    return first;
  }

  const LoadOptions& options_;
  Loaded& loaded_;
  std::optional<Cache> cache_;
  std::map<std::string, FolderPrints> prints_;
};

}  // namespace

std::vector<engine::ImageSource> map_images(const Content& content) {
  std::vector<engine::ImageSource> images;
  std::set<std::string> seen;
  for (const auto& [id, level] : content.levels) {
    for (engine::ImageSource& image : level.map.images()) {
      if (seen.insert(image.key()).second) images.push_back(std::move(image));
    }
  }
  return images;
}

Loaded load(const LoadOptions& options) {
  Loaded loaded;
  Start(options, loaded).run();
  return loaded;
}

}  // namespace game::mods
