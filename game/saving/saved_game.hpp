#pragma once

// What the save library is told about this game.

#include <functional>
#include <memory>

#include "game/mods/load.hpp"
#include "game/saving/absent_mods.hpp"
#include "game/state/state.hpp"
#include "save/codec/game.hpp"

namespace game {

using Assets = std::shared_ptr<const mods::Loaded>;

/// The summary's tag for the level's id.
inline constexpr const char* level_tag = "level";

/// `assets` is asked, on the library's threads, for the content in use whenever a state is to be
/// summarised or painted.
save::Game<State> saved_game(const std::function<Assets()>& assets);

}  // namespace game
