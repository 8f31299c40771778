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

/// Not falling or fainting.
constexpr bool can_act(const Player& player) {
  return player.action != Action::fall && player.action != Action::faint;
}

/// A fight is over three seconds after the last blow or pursuit.
constexpr void keep_fighting(Scene& scene) { scene.fight_ticks = 3 * ticks_per_second; }
/// What is left of a knock-back one tick later.
constexpr Vec fading(Vec knock_back) { return knock_back * 3 / 4; }

void begin(Player& player, Action action);
/// A blow from an enemy at `from`. Does nothing during the mercy after the last one.
void hurt_player(const Turn& turn, std::int32_t damage, Vec from);
/// What a swing or a shot does when it is `ticks` old, be it the player's or an echo's.
void wield_weapon(const Turn& turn, Stance stance, Action action, std::int32_t ticks);
/// For a few seconds the screen says how to take back what has just happened.
void offer_rewind(State& state);
void step_player(const Turn& turn);

}  // namespace game
