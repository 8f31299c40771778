#include "game/play/rewinder.hpp"

#include <algorithm>

#include "game/rules/echo.hpp"

namespace game {
namespace {

constexpr std::size_t remembered_bytes = std::size_t{64} << 20;
constexpr std::int32_t ticks_to_double_speed = 90;
constexpr std::int32_t most_doublings = 4;
constexpr std::int32_t ticks_between_whirs = 16;

}  // namespace

Rewinder::Rewinder(const State& state) : past_({.bytes = remembered_bytes}) { past_.record(state); }

Rewinder::~Rewinder() = default;

void Rewinder::restart(const State& state) {
  past_.clear();
  past_.record(state);
  let_go();
}

bool Rewinder::step_back(const Content& content, State& state) {
  const State undone = state;
  if (!past_.step_back(state)) return false;
  leave_echo(content, undone, state);
  return true;
}

Outcome Rewinder::tick(const Content& content, State& state, Input input, Pace pace) {
  speed_ = 0;
  if (!input.has(Button::rewind)) {
    held_ticks_ = 0;
    Outcome outcome = step(content, state, input);
    past_.record(state);
    return outcome;
  }
  const std::int32_t doublings =
      pace == Pace::exact ? 0 : std::min(held_ticks_ / ticks_to_double_speed, most_doublings);
  while (speed_ < 1 << doublings && step_back(content, state)) ++speed_;

  Outcome outcome{.acted = speed_ > 0, .rewound = true};
  const std::int32_t between_whirs = ticks_between_whirs * 2 / (2 + doublings);
  if (speed_ > 0 && held_ticks_ % between_whirs == 0) outcome.sounds.push_back(sounds::rewind);
  count_up(held_ticks_);
  return outcome;
}

}  // namespace game
