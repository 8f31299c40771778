#pragma once

#include <cstdint>

#include "game/content/content.hpp"
#include "game/state/state.hpp"

namespace game {

/// The buttons of a curious and rather careless player. The bot remembers nothing, so a game that
/// is quit and continued goes on as if it had not been.
Input bot_input(const Content& content, const State& state, std::uint64_t seed);

}  // namespace game
