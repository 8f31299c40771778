#include "game/saving/saved_game.hpp"

#include "engine/paint.hpp"
#include "game/rules/saving.hpp"
#include "game/saving/format_1_layout.hpp"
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
  tag_mods_used(summary, state, assets.mods);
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
          .validate = [](const State& state) { return validate(state); },
          .validate_changes = validate_changes,
          .format_1_layout = format_1_layout};
}

}  // namespace game
