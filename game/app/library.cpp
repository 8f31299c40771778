#include "game/app/library.hpp"

#include <format>

#include "engine/sdl/load_atlas.hpp"
#include "game/content/load.hpp"
#include "game/saving/folders.hpp"

namespace game::app {
namespace {

std::string first_of(const engine::Problems& problems) {
  const std::string first = engine::describe(problems.front());
  return problems.size() == 1 ? first : std::format("{} (and {} more)", first, problems.size() - 1);
}

bool names_a_file(const std::string& level, const Content& content) {
  const auto is_it = [&](const auto& entry) { return entry.first.name() == level; };
  return level.find_first_of("./") != std::string::npos &&
         std::none_of(content.levels.begin(), content.levels.end(), is_it);
}

}  // namespace

void Library::add_level_file(mods::Loaded& loaded, engine::Problems& warnings) {
  const auto level = add_map_file(loaded.content, *options_.level, assets_folder(), warnings);
  if (!level) throw std::runtime_error(engine::describe(level.error()));
  loaded.atlas =
      engine::load_atlas(loaded.folders, mods::map_images(loaded.content), loaded.problems);
  first_level_ = level->name();
}

std::vector<std::string> Library::load(const std::set<std::string>& disabled_mods,
                                       const ShowProgress& show_progress) {
  const auto loaded = std::make_shared<mods::Loaded>(mods::load({.assets = assets_folder(),
                                                                 .mods = options_.mods,
                                                                 .disabled = disabled_mods,
                                                                 .cache = options_.cache,
                                                                 .progress = show_progress}));
  engine::Problems warnings;
  if (loaded->problems.empty() && options_.level &&
      names_a_file(*options_.level, loaded->content)) {
    add_level_file(*loaded, warnings);
  }
  if (!loaded->problems.empty()) throw std::runtime_error(first_of(loaded->problems));

  std::vector<std::string> left_out;
  if (!warnings.empty()) left_out.push_back("Left out of the map: " + first_of(warnings));
  for (const mods::Mod& mod : loaded->mods) {
    if (!mod.enabled || mod.loaded()) continue;
    left_out.push_back(
        std::format("The mod \"{}\" is left out: {}", mod.name, first_of(mod.problems)));
  }
  const std::lock_guard lock(mutex_);
  assets_ = loaded;
  return left_out;
}

Assets Library::assets() const {
  const std::lock_guard lock(mutex_);
  return assets_;
}

}  // namespace game::app
