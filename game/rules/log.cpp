#include "game/rules/log.hpp"

#include <algorithm>
#include <format>

namespace game {
namespace {

constexpr Tick quiet_ticks = 4 * ticks_per_second;

/// The names go round, so a new line replaces the oldest.
save::Id log_line_id(std::size_t number) {
  return save::Id(std::format("log/{:02}", number % log_length));
}

}  // namespace

std::vector<LogLine> recent_log(const State& state, std::size_t most) {
  const std::size_t written = state.chronicle.log_lines;
  std::vector<LogLine> lines(std::min({most, written, log_length}));
  for (std::size_t i = 0; i < lines.size(); ++i)
    lines[i] = state.log.get(log_line_id(written - 1 - i));
  return lines;
}

void write_log(State& state, LogKind kind, std::string text) {
  for (const LogLine& last : recent_log(state, 1)) {
    if (last.text == text && last.tick > state.clock.tick - quiet_ticks) return;
  }
  state.log.set(log_line_id(state.chronicle.log_lines++),
                {state.clock.tick, kind, std::move(text)});
}

}  // namespace game
