// A beetle takes aim, charges in a straight line and ends up dazed. Its horn turns any blow from
// the front until then. A wary one turns every blow, and is never dazed, unless it is after an
// echo.

#include "game/rules/behaviours.hpp"

namespace game {
namespace {

constexpr std::int32_t beetle_pause_ticks = 30;
constexpr std::int32_t beetle_stroll_ticks = 50;
constexpr std::int32_t aim_ticks = 36;
constexpr std::int32_t charge_ticks = 44;
constexpr std::int32_t beetle_daze_ticks = 100;
constexpr std::int32_t crash_shake_ticks = 5;

void charge(const Turn& turn, Foe& beetle) {
  const bool crashed = !advance(turn, beetle);
  if (crashed) {
    turn.play(sounds::clink);
    turn.burst("dust", beetle.position());
    turn.state.scene.shake_ticks = crash_shake_ticks;
  }
  if (!crashed && beetle.self.mood_ticks < charge_ticks) return;
  beetle.become(beetle.on_guard() ? Mood::idle : Mood::dazed);
}

}  // namespace

void act_beetle(const Turn& turn, Foe& beetle) {
  const std::int32_t ticks = beetle.self.mood_ticks;
  switch (beetle.self.mood) {
    case Mood::roam:
      if (beetle.alert) {
        beetle.become(Mood::wind_up);
      } else if (!advance(turn, beetle) || ticks >= beetle_stroll_ticks) {
        beetle.become(Mood::idle);
      }
      break;
    case Mood::wind_up:
      beetle.self.facing = facing_of(beetle.to_quarry());
      if (ticks < aim_ticks) break;
      beetle.become(Mood::attack, with_length(beetle.to_quarry(), beetle.species.speed));
      break;
    case Mood::attack: charge(turn, beetle); break;
    case Mood::dazed:
      if (ticks >= beetle_daze_ticks) beetle.become(Mood::idle);
      break;
    default:
      if (ticks < beetle_pause_ticks) break;
      beetle.become(Mood::roam, wander(turn, beetle, beetle.species.speed / 5));
  }
}

Blow blow_on_beetle(const Foe& beetle, Vec from) {
  const bool head_on = facing_of(from - beetle.position()) == beetle.self.facing;
  return (head_on || beetle.on_guard()) && beetle.self.mood != Mood::dazed ? Blow::glances
                                                                           : Blow::wounds;
}

}  // namespace game
