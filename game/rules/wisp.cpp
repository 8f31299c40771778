// A wisp drifts over water and pits, where a sword cannot follow, and stops to throw sparks.

#include "game/rules/behaviours.hpp"
#include "game/rules/shot.hpp"

namespace game {
namespace {

constexpr std::int32_t drift_speed = 5;
constexpr std::int32_t drift_ticks = 100;
constexpr std::int32_t flare_ticks = 36;

}  // namespace

void act_wisp(const Turn& turn, Foe& wisp) {
  const std::int32_t ticks = wisp.self.mood_ticks;
  switch (wisp.self.mood) {
    case Mood::roam:
      advance(turn, wisp);
      if (ticks >= drift_ticks) wisp.become(wisp.alert ? Mood::wind_up : Mood::idle);
      break;
    case Mood::wind_up:
      if (ticks < flare_ticks) break;
      loose_shot(turn, ShotKind::spark, wisp.position(),
                 with_length(wisp.to_quarry(), wisp.species.speed));
      turn.play(sounds::spark);
      wisp.become(Mood::idle);
      break;
    default: wisp.become(Mood::roam, wander(turn, wisp, drift_speed));
  }
}

}  // namespace game
