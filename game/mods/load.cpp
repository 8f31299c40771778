#include "game/mods/load.hpp"

#include <algorithm>
#include <atomic>
#include <future>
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
      const std::vector<Mod*> order = choose_folders();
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

  std::vector<Mod*> choose_folders() {
    std::vector<Mod*> order = load_order(loaded_.mods);
    loaded_.folders = {assets_};
    for (const Mod* mod : order) loaded_.folders.push_back(mod->files);
    return order;
  }

  /// A second thread starts on the files while this one decodes the cached stages, in the hope
  /// that they are current. Then both check the files that are left.
  void check_files() {
    loaded_.mods = find_mods(options_.mods, options_.assets, options_.disabled);
    const std::vector<Mod*> order = choose_folders();
    const Folders folders = loaded_.folders;
    std::vector<FolderPrints> prints(folders.size());
    // A stray link among the assets matters only if a loader meets it, which then reports it.
    engine::Problems stray_links;
    std::atomic<std::size_t> next = 0;
    const auto check_the_rest = [&](const std::function<void(float)>& progress) {
      for (std::size_t i = next++; i < folders.size(); i = next++) {
        progress(static_cast<float>(i) / static_cast<float>(folders.size()));
        prints[i] = check_folder(folders[i], i == 0 ? stray_links : order[i - 1]->problems);
      }
    };

    auto helper = std::async(std::launch::async, check_the_rest, [](float /*fraction*/) {});
    content_ahead_ = cached<Content>(folders, loaded_.report.definitions);
    atlas_ahead_ = cached<engine::Atlas>(folders, loaded_.report.sprites);
    check_the_rest(progress_of("Checking files"));
    helper.get();
    for (std::size_t i = 0; i < folders.size(); ++i) prints_[folders[i].root()] = prints[i];
  }

  FolderPrints check_folder(const engine::ContentFolder& folder, engine::Problems& problems) const {
    if (cache_) return fingerprint(folder, problems);
    folder.list_as_text("", "", problems);
    return {};
  }

  /// The cache has one entry for each stage of each build and list of folders.
  template <class T>
  Fingerprint entry_name(Folders folders) const {
    Fingerprint name;
    name.add(options_.build).add(typeid(T).name());
    for (const engine::ContentFolder& folder : folders) name.add(folder.root().native());
    return name;
  }

  Fingerprint sources_in(Folders folders, Fingerprint FolderPrints::* print) {
    Fingerprint sources;
    for (const engine::ContentFolder& folder : folders) {
      sources.add(folder.root().native()).add(prints_[folder.root()].*print);
    }
    return sources;
  }

  template <class T>
  StageResult<T> cached(Folders folders, StartReport::Stage& report) const {
    const Stopwatch stopwatch(report.time);
    StageResult<T> result;
    if (cache_) find_stage(*cache_, entry_name<T>(folders), result);
    return result;
  }

  /// A file that was edited while it was being loaded must not be stored under its old contents.
  bool is_unchanged(Folders folders) {
    return std::all_of(folders.begin(), folders.end(), [&](const engine::ContentFolder& folder) {
      engine::Problems links;
      return fingerprint(folder, links) == prints_[folder.root()];
    });
  }

  /// Makes `result` anew unless it, or else the cache's entry, was made from these very sources.
  template <class T>
  void bring_up_to_date(StageResult<T>& result, Fingerprint sources, Folders folders,
                        StartReport::Stage& report,
                        const std::function<T(engine::Problems&)>& make) {
    if (result.sources != sources) result = cached<T>(folders, report);
    if (result.sources == sources) return;
    {
      const Stopwatch stopwatch(report.time);
      report.cached = false;
      result = {sources};
      result.value = make(result.problems);
      if (!result.problems.empty()) result.value = {};
    }
    if (cache_ && is_unchanged(folders)) store_stage(*cache_, entry_name<T>(folders), result);
  }

  engine::Problems attempt(Folders folders) {
    auto content = std::exchange(content_ahead_, {});
    bring_up_to_date<Content>(content, sources_in(folders, &FolderPrints::definitions), folders,
                              loaded_.report.definitions, [&](engine::Problems& problems) {
                                return load_content(folders, problems,
                                                    progress_of("Reading the story"));
                              });
    if (!content.problems.empty()) return content.problems;

    const std::vector<engine::ImageSource> images = map_images(content.value);
    Fingerprint sources = sources_in(folders, &FolderPrints::sprites);
    for (const engine::ImageSource& image : images) sources.add(image.key());
    auto atlas = std::exchange(atlas_ahead_, {});
    bring_up_to_date<engine::Atlas>(
        atlas, sources, folders, loaded_.report.sprites, [&](engine::Problems& problems) {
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
  engine::ContentFolder assets_{options_.assets};
  std::optional<Cache> cache_;
  std::map<std::string, FolderPrints> prints_;
  StageResult<Content> content_ahead_;
  StageResult<engine::Atlas> atlas_ahead_;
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
