#include "game/rules/new_game.hpp"

#include <xxhash.h>

#include "game/rules/travel.hpp"

namespace game {

State new_game(const Content& content, std::string_view world_name, save::Id) {
  State state;
  state.random.seed = XXH3_64bits(world_name.data(), world_name.size());
  arrive_at_spawn(content, state, content.premise.first_level);
  Outcome unheard;
  Storyteller(content, state, unheard).review_quests();
  return state;
}

}  // namespace game
