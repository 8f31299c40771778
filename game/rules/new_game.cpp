#include "game/rules/new_game.hpp"

#include "game/rules/travel.hpp"

namespace game {
namespace {

wilds::Climate climate_of(const Content& content, save::Id model) {
  for (const wilds::Model& world : content.worlds) {
    if (world.name == model.name()) return world.climate;
  }
  return content.worlds.empty() ? wilds::Climate{} : content.worlds.front().climate;
}

}  // namespace

State new_game(const Content& content, std::string_view world_name, save::Id model) {
  State state;
  state.wilds = wilds::make_recipe(world_name, climate_of(content, model));
  arrive_at_spawn(content, state, content.premise.first_level);
  Outcome unheard;
  Storyteller(content, state, unheard).review_quests();
  return state;
}

void begin_opening(const Content& content, State& state) {
  if (!content.premise.opening.empty()) state.reading = {.page = Page::opening};
}

}  // namespace game
