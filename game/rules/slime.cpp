// A slime sits, squats and hops: at the player if it can, and otherwise anywhere.

#include <algorithm>

#include "game/rules/behaviours.hpp"

namespace game {
namespace {

constexpr std::int32_t slime_rest_ticks = 36;
constexpr std::int32_t slime_squat_ticks = 18;
constexpr std::int32_t hop_ticks = 24;
constexpr std::int32_t hop_height = 7 * pixel;
constexpr std::int32_t idle_hop_chances = 70;

}  // namespace

void act_slime(const Turn& turn, Foe& slime) {
  const std::int32_t ticks = slime.self.mood_ticks;
  switch (slime.self.mood) {
    case Mood::wind_up:
      if (ticks < slime_squat_ticks) break;
      slime.become(Mood::attack, with_length(slime.to_quarry(), slime.species.speed));
      break;
    case Mood::roam:
    case Mood::attack:
      advance(turn, slime);
      if (ticks >= hop_ticks) slime.become(Mood::idle);
      break;
    default:
      if (ticks < slime_rest_ticks) break;
      if (slime.alert) {
        slime.become(Mood::wind_up);
      } else if (turn.state.random.one_in(idle_hop_chances)) {
        slime.become(Mood::roam, wander(turn, slime, slime.species.speed / 2));
      }
  }
}

std::int32_t slime_height(const Foe& slime) {
  if (slime.self.mood != Mood::roam && slime.self.mood != Mood::attack) return 0;
  const std::int32_t ticks = std::min(slime.self.mood_ticks, hop_ticks);
  return 4 * hop_height * ticks * (hop_ticks - ticks) / (hop_ticks * hop_ticks);
}

}  // namespace game
