#pragma once

#include <vector>

#include "game/mods/mod.hpp"

namespace game::mods {

/// The mods that can load: each after those it depends on, and otherwise by id. One whose
/// dependency is absent, off, broken, too old or circular is given a problem that says so.
/// `mods` is as `find_mods` sorted it.
std::vector<Mod*> load_order(std::vector<Mod>& mods);

}  // namespace game::mods
