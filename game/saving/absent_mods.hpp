#pragma once

// The mods that a playthrough has used. Its saves go on naming one that is absent, until it is
// back.

#include <map>
#include <string>
#include <vector>

#include "game/mods/mod.hpp"
#include "game/state/state.hpp"
#include "save/base/checkpoint.hpp"

namespace game {

/// Names, by id.
using ModNames = std::map<std::string, std::string>;

ModNames loaded_mods(const std::vector<mods::Mod>& mods);

/// Those that a moment was saved with, or that were already absent then.
ModNames mods_used(const save::Summary& summary);

/// Notes in `summary` the mods that are loaded, and those that `state` has as absent.
void tag_mods_used(save::Summary& summary, const State& state, const std::vector<mods::Mod>& mods);

/// The names of the mods that a moment used, and that are not loaded.
std::vector<std::string> missing_mods(const save::Summary& summary,
                                      const std::vector<mods::Mod>& mods);

/// Adds to State::absent_mods those of `used` that are not loaded, and drops those that are.
/// Returns whether it added any.
bool note_absent_mods(State& state, const ModNames& used, const std::vector<mods::Mod>& mods);

}  // namespace game
