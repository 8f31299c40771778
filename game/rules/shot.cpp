#include "game/rules/shot.hpp"

#include "game/rules/enemy.hpp"
#include "game/rules/player.hpp"
#include "game/rules/switch.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

constexpr std::int32_t pebble_flight_ticks = 36;
constexpr std::int32_t spark_flight_ticks = 130;
constexpr std::int32_t spark_damage = 1;
constexpr std::int32_t shot_radius = 2 * pixel;
/// A pebble that nearly hits does.
constexpr std::int32_t pebble_leeway = 6 * pixel;

bool pebble_hits(const Turn& turn, const Shot& pebble) {
  const Box reach = Box::around(pebble.position, pebble_leeway);
  for (const Switch& target : turn.level.switches) {
    if (!target.far || !target.area.overlaps(reach) || !present(turn, target)) continue;
    work_switch(turn, target);
    turn.burst("sparkle", target.area.centre());
    return true;
  }
  return strike_enemies(turn, reach, pebble.position - pebble.velocity * 8, Weapon::sling);
}

bool spark_hits(const Turn& turn, const Shot& spark) {
  if (!Box::around(spark.position, shot_radius).overlaps(feet_at(turn.state.player.position))) {
    return false;
  }
  hurt_player(turn, spark_damage, spark.position - spark.velocity);
  return true;
}

void land(const Turn& turn, const Shot& shot) {
  const Ground ground = ground_at(turn, tile_at(shot.position));
  if (shot.kind != ShotKind::pebble || ground == Ground::pit) return;
  turn.burst(ground == Ground::water ? "splash" : "dust", shot.position);
  if (ground == Ground::water) turn.play(sounds::splash);
}

/// Returns whether it is still in the air.
bool fly(const Turn& turn, Shot& shot) {
  shot.position += shot.velocity;
  count_down(shot.ticks_left);
  if (shot.kind == ShotKind::pebble ? pebble_hits(turn, shot) : spark_hits(turn, shot))
    return false;
  const bool spent = shot.ticks_left == 0 ||
                     obstructed(turn, Mover::flyer, Box::around(shot.position, shot_radius));
  if (spent) land(turn, shot);
  return !spent;
}

}  // namespace

void loose_shot(const Turn& turn, ShotKind kind, Vec from, Vec velocity) {
  auto& shots = turn.state.scene.shots;
  if (shots.size() >= most_loose_things) return;
  shots.push_back(
      {kind, from, velocity, kind == ShotKind::pebble ? pebble_flight_ticks : spark_flight_ticks});
}

void step_shots(const Turn& turn) {
  for (Shot& shot : std::exchange(turn.state.scene.shots, {})) {
    if (fly(turn, shot)) turn.state.scene.shots.push_back(shot);
  }
}

}  // namespace game
