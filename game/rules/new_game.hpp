#pragma once

#include <string_view>

#include "game/content/content.hpp"
#include "game/state/state.hpp"

namespace game {

/// The world's name seeds the Wilds and the rules' chances. `model` names one of content.worlds;
/// if it is empty the story's own is used.
State new_game(const Content& content, std::string_view world_name, save::Id model = {});

}  // namespace game
