#pragma once

// The moments of a player's own game that the ending looks back on.

#include <string>
#include <vector>

#include "game/rules/world.hpp"

namespace game {

/// Notes this moment, unless there is one of this kind and subject already.
void keep_memory(State& state, MemoryKind kind, save::Id subject);

/// Those that the content can picture, oldest first.
std::vector<Memory> album(const Content& content, const State& state);

/// The world with the player back in that moment, to be looked at and not played.
State relive(const Content& content, State state, const Memory& memory);
/// "The Locket, 4:05 into the tale"
std::string caption_of(const Content& content, const Memory& memory);

}  // namespace game
