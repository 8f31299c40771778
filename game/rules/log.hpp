#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "game/state/state.hpp"

namespace game {

/// Older lines are forgotten.
inline constexpr std::size_t log_length = 100;

/// The newest lines, newest first.
std::vector<LogLine> recent_log(const State& state, std::size_t most = log_length);

/// Does not repeat the newest line within a few seconds.
void write_log(State& state, LogKind kind, std::string text);

}  // namespace game
