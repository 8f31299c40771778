// The Great Moth circles out of reach scattering sparks, rears, swoops, and has to rest on the
// floor, where the sword can touch it. A pebble as it rears brings it down at once. Half beaten, it
// scatters more.
//
// A wary one makes those mistakes only over an echo, and once it is half beaten it no longer lands
// unless a pebble brings it down.

#include <algorithm>
#include <array>

#include "game/rules/behaviours.hpp"
#include "game/rules/log.hpp"
#include "game/rules/shot.hpp"

namespace game {
namespace {

constexpr std::int32_t circling_ticks = 190;
constexpr std::int32_t volley_ticks = 60;
constexpr std::int32_t rearing_ticks = 50;
constexpr std::int32_t lured_circling_ticks = 40;
constexpr std::int32_t lured_rearing_ticks = 90;
constexpr std::int32_t lured_rest_ticks = 170;
constexpr std::int32_t swoop_ticks = 36;
constexpr std::int32_t moth_rest_ticks = 110;
constexpr std::int32_t rising_ticks = 16;
constexpr std::int32_t circling_speed = 14;
constexpr std::int32_t moth_spark_speed = 17;
constexpr std::int32_t flying_height = 18 * pixel;
constexpr std::int32_t landing_shake_ticks = 10;

bool half_beaten(const Foe& moth) { return 2 * moth.self.wounds >= moth.species.health; }

/// Sparks at the player, with `pairs` more fanned out on either side.
void volley(const Turn& turn, const Foe& moth, std::int32_t pairs) {
  const Vec aim = with_length(moth.to_quarry(), tile);
  const Vec sideways{-aim.y, aim.x};
  for (std::int32_t i = -pairs; i <= pairs; ++i) {
    loose_shot(turn, ShotKind::spark, moth.position(),
               with_length(aim * 2 + sideways * i, moth_spark_speed));
  }
  turn.play(sounds::spark);
}

void circle(const Turn& turn, Foe& moth) {
  constexpr std::array<Vec, 4> corners{{{-4, -1}, {-2, -3}, {2, -3}, {4, -1}}};
  const std::int32_t ticks = moth.self.mood_ticks;
  const Vec corner = corners[(ticks / volley_ticks + moth.self.wounds) % corners.size()] * tile;
  // Round its quarry, so that it never shoots from out of view; or else back to its lamp.
  const Vec way = moth.alert ? moth.to_quarry() + corner : moth.self.offset * -1;
  moth.self.velocity = at_most(way, circling_speed);
  advance(turn, moth);
  if (moth.alert && ticks % volley_ticks == 0) volley(turn, moth, half_beaten(moth) ? 2 : 1);
  if (ticks < (moth.lured ? lured_circling_ticks : circling_ticks)) return;
  moth.become(moth.alert ? Mood::wind_up : Mood::idle);
}

void swoop(const Turn& turn, Foe& moth) {
  if (advance(turn, moth) && moth.self.mood_ticks < swoop_ticks) return;
  if (moth.enemy.wary && (!moth.lured || half_beaten(moth))) {
    write_log(turn.state, LogKind::note,
              moth.lured ? "It has learned to pull up. Sling it as it rears at your echo!"
                         : "It never takes its eyes off you. Give it an echo to chase: {rewind}");
    return moth.become(Mood::roam);
  }
  moth.become(Mood::dazed);
  turn.burst("dust", moth.position());
  turn.state.scene.shake_ticks = landing_shake_ticks;
}

}  // namespace

void act_moth(const Turn& turn, Foe& moth) {
  const std::int32_t ticks = moth.self.mood_ticks;
  switch (moth.self.mood) {
    case Mood::roam: circle(turn, moth); break;
    case Mood::wind_up:
      if (ticks < (moth.lured && half_beaten(moth) ? lured_rearing_ticks : rearing_ticks)) break;
      moth.become(Mood::attack, with_length(moth.to_quarry(), moth.species.speed));
      turn.play(sounds::roar);
      break;
    case Mood::attack: swoop(turn, moth); break;
    case Mood::dazed:
      if (ticks >= (moth.enemy.wary ? lured_rest_ticks : moth_rest_ticks)) moth.become(Mood::roam);
      break;
    default:
      if (!moth.alert) break;
      moth.become(Mood::roam);
      turn.play(sounds::roar);
  }
}

std::int32_t moth_height(const Foe& moth) {
  const std::int32_t ticks = moth.self.mood_ticks;
  switch (moth.self.mood) {
    case Mood::roam: return flying_height * std::min(ticks, rising_ticks) / rising_ticks;
    case Mood::wind_up: return flying_height;
    case Mood::attack: return flying_height * std::max(rising_ticks - ticks, 0) / rising_ticks;
    default: return 0;
  }
}

Blow blow_on_moth(const Foe& moth, Weapon weapon) {
  switch (moth.self.mood) {
    case Mood::dazed: return Blow::wounds;
    case Mood::wind_up:
      if (weapon != Weapon::sling) return Blow::misses;
      return moth.on_guard() ? Blow::glances : Blow::fells;
    case Mood::roam: return weapon == Weapon::sling ? Blow::glances : Blow::misses;
    default: return Blow::glances;
  }
}

}  // namespace game
