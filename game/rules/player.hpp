#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// How many ticks an action lasts; 0 for those that last as long as the buttons say.
constexpr std::int32_t duration_of(Action action) {
  switch (action) {
    case Action::swing: return 15;
    case Action::shoot: return 16;
    case Action::hurt: return 12;
    case Action::fall: return 36;
    case Action::faint: return 90;
    case Action::cheer: return 70;
    default: return 0;
  }
}

void begin(Player& player, Action action);
void step_player(const Turn& turn);

}  // namespace game
