#pragma once

#include <string_view>

#include "game/content/content.hpp"
#include "game/state/state.hpp"

namespace game {

/// The Wilds grow from the world's name and `model`, one of content.worlds (the first by default).
/// Nothing else depends on them, so one script plays every new game.
State new_game(const Content& content, std::string_view world_name, save::Id model = {});

/// Puts the opening scene before a new game, for a player who is there to watch it.
void begin_opening(const Content& content, State& state);

}  // namespace game
