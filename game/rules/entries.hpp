#pragma once

#include <cstddef>

#include "game/state/state.hpp"

namespace game {

inline constexpr std::size_t entries_changed_each_tick = 200;

/// `--entries`: adds this many records, which stand for the objects of a far bigger game.
void add_entries(State& state, std::size_t count);

/// Changes some of them, scattered. The rules' own chances are not drawn on.
void step_entries(State& state);

}  // namespace game
