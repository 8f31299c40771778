#pragma once

// What the save library is told about this game.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/mods/load.hpp"
#include "game/state/state.hpp"
#include "save/codec/game.hpp"

namespace game {

using Assets = std::shared_ptr<const mods::Loaded>;

/// The summary's tags.
inline constexpr const char* level_tag = "level";  ///< The level's id.
inline constexpr const char* mods_tag = "mods";    ///< A line for each: its id, a tab and its name.

/// `assets` is asked, on the library's threads, for the content in use whenever a state is to be
/// summarised or painted.
save::Game<State> saved_game(const std::function<Assets()>& assets);

/// The names of the mods that a moment was saved with, and that are not among those loaded.
std::vector<std::string> missing_mods(const save::Summary& summary,
                                      const std::vector<mods::Mod>& mods);

}  // namespace game
