#include "game/saving/saved_game.hpp"

#include <format>
#include <sstream>

#include "engine/paint.hpp"
#include "engine/text.hpp"
#include "game/rules/saving.hpp"
#include "game/view/view.hpp"

namespace game {
namespace {

save::Summary summary_of(const mods::Loaded& assets, const State& state) {
  const Progress progress = summarize(assets.content, state);
  save::Summary summary{progress.level_title,
                        {{"Items", std::to_string(progress.items_found)},
                         {"Quests", std::to_string(progress.quests_done)},
                         {"Keepsakes", std::to_string(progress.keepsakes_found)}},
                        {{level_tag, std::string(progress.level.name())}}};
  if (progress.finished) summary.lines.push_back({"Story", "Finished"});
  for (const mods::Mod& mod : assets.mods) {
    if (!mod.loaded()) continue;
    summary.tags[mods_tag] += std::format("{}\t{}\n", mod.id, engine::printable(mod.name));
  }
  return summary;
}

save::Pixels thumbnail_of(const mods::Loaded& assets, const State& state) {
  return engine::paint(view(assets.content, assets.atlas, state, {.hud = false}), assets.atlas);
}

}  // namespace

save::Game<State> saved_game(const std::function<Assets()>& assets) {
  return {.summarize = [assets](const State& state) { return summary_of(*assets(), state); },
          .tick = [](const State& state) { return static_cast<std::uint64_t>(state.clock.tick); },
          .paint = [assets](const State& state) { return thumbnail_of(*assets(), state); },
          .validate = [](const State& state) { return validate(state); }};
}

std::vector<std::string> missing_mods(const save::Summary& summary,
                                      const std::vector<mods::Mod>& mods) {
  const auto tag = summary.tags.find(mods_tag);
  if (tag == summary.tags.end()) return {};
  std::vector<std::string> missing;
  std::istringstream lines(tag->second);
  for (std::string id, name; std::getline(lines, id, '\t') && std::getline(lines, name);) {
    const auto is_it = [&](const mods::Mod& mod) { return mod.id == id && mod.loaded(); };
    if (std::none_of(mods.begin(), mods.end(), is_it)) missing.push_back(name);
  }
  return missing;
}

}  // namespace game
