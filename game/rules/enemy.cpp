#include "game/rules/enemy.hpp"

#include <algorithm>
#include <array>

#include "game/rules/behaviours.hpp"
#include "game/rules/echo.hpp"
#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

/// Farther off than any view shows, an enemy stands still and needs no record.
constexpr std::int32_t waking_distance = 16 * tile;
constexpr std::int32_t leash = 2 * tile;
/// Beyond its sight, for its wandering.
constexpr std::int32_t safety_margin = leash + tile;
constexpr std::int32_t flinch_ticks = 16;
constexpr std::int32_t enemy_knock_back = 4 * pixel;
constexpr std::int32_t spilling_speed = 6 * pixel;
constexpr std::int32_t hit_stop_ticks = 3;
constexpr std::int32_t boss_shake_ticks = 40;
constexpr std::int32_t drop_ticks = 10 * ticks_per_second;
constexpr std::int32_t wisp_height = 6 * pixel;

Mover mover_of(const Foe& foe) { return foe.flies() ? Mover::flyer : Mover::walker; }
bool is_boss(const Foe& foe) { return foe.species.behaviour == Behaviour::boss; }

bool at_large(const World& world, const Enemy& enemy) {
  return present(world, enemy) &&
         (enemy.host.empty() || world.state.enemies.get(enemy.host).mood == Mood::gone);
}

/// In range, and not behind a wall or, for a walker, across a gap.
bool can_see(const World& world, const Foe& foe, Vec position) {
  return length(position - foe.position()) <= foe.species.sight &&
         clear_line(world, mover_of(foe), foe.position(), position);
}

/// An echo shines, so an enemy would rather have it than the player.
void look_round(const World& world, Foe& foe) {
  for (const EchoPose& echo : echoes_in(world)) {
    if (!echo.draws_enemies() || !can_see(world, foe, echo.position)) continue;
    if (foe.lured && length(foe.to_quarry()) <= length(echo.position - foe.position())) continue;
    foe.quarry = echo.position;
    foe.lured = true;
  }
  const Player& player = world.state.player;
  foe.alert =
      foe.lured || (can_act(player) && !player.resting && can_see(world, foe, player.position));
}

bool hurts_to_touch(const Foe& foe) {
  if (is_boss(foe)) return foe.self.mood == Mood::attack;
  return foe.self.mood != Mood::dazed && foe.self.flash_ticks == 0;
}

Blow blow_on(const Foe& foe, Vec from, Weapon weapon) {
  switch (foe.species.behaviour) {
    case Behaviour::charge: return blow_on_beetle(foe, from);
    case Behaviour::boss: return blow_on_moth(foe, weapon);
    default: return Blow::wounds;
  }
}

void leave_drop(const Turn& turn, const Foe& foe) {
  const auto& choices = foe.species.drops;
  auto& drops = turn.state.scene.drops;
  if (choices.empty() || drops.size() >= most_loose_things || turn.state.random.one_in(2)) return;
  if (ground_at(turn, tile_at(foe.position())) != Ground::floor) return;
  const save::Id item = choices[turn.state.random.below(static_cast<std::int32_t>(choices.size()))];
  drops.push_back({item, foe.position(), drop_ticks});
}

/// Those that were inside the enemy tumble out of it, each its own way.
void spill(const Turn& turn, const Foe& host) {
  constexpr std::array<Vec, 4> ways{{{-2, -1}, {2, -1}, {0, 2}, {0, -2}}};
  std::size_t spilt = 0;
  for (const Enemy& enemy : turn.level.enemies) {
    if (enemy.host != host.enemy.id || turn.state.enemies.get(enemy.id).mood == Mood::gone)
      continue;
    turn.state.enemies.set(
        enemy.id, {.offset = host.position() - enemy.area.centre(),
                   .knock_back = with_length(ways[spilt++ % ways.size()] * tile, spilling_speed),
                   .flash_ticks = 2 * flinch_ticks});
  }
}

void defeat(const Turn& turn, Foe& foe) {
  turn.burst(is_boss(foe) ? "explosion" : "poof", foe.position());
  turn.play(sounds::defeat);
  if (is_boss(foe)) turn.state.scene.shake_ticks = boss_shake_ticks;
  leave_drop(turn, foe);
  spill(turn, foe);
  count(turn.state, turn.state.defeated, foe.enemy.species);
  foe.self = {.mood = Mood::gone};
}

void receive(const Turn& turn, Foe& foe, Blow blow, Vec from) {
  keep_fighting(turn.state.scene);
  if (blow == Blow::glances) return turn.play(sounds::clink);
  turn.play(sounds::hit);
  turn.burst("hit", foe.position());
  turn.state.scene.freeze_ticks = hit_stop_ticks;
  foe.self.flash_ticks = flinch_ticks;
  if (blow == Blow::fells) foe.become(Mood::dazed);
  if (!is_boss(foe) && foe.self.mood != Mood::dazed) {
    foe.become(Mood::idle);
    foe.self.knock_back = with_length(foe.position() - from, enemy_knock_back);
  }
  if (++foe.self.wounds >= foe.species.health) defeat(turn, foe);
}

void act(const Turn& turn, Foe& foe) {
  count_up(foe.self.mood_ticks);
  switch (foe.species.behaviour) {
    case Behaviour::hop: return act_slime(turn, foe);
    case Behaviour::charge: return act_beetle(turn, foe);
    case Behaviour::shoot: return act_wisp(turn, foe);
    case Behaviour::boss: return act_moth(turn, foe);
  }
}

void live(const Turn& turn, Foe& foe) {
  EnemyState& self = foe.self;
  look_round(turn, foe);
  if (foe.alert && !foe.lured) keep_fighting(turn.state.scene);
  count_down(self.flash_ticks);
  if (self.knock_back == Vec{}) {
    act(turn, foe);
  } else {
    self.offset += free_move(turn, mover_of(foe), feet_at(foe.position()), self.knock_back);
    self.knock_back = fading(self.knock_back);
  }
  const Box player = feet_at(turn.state.player.position).grown(-pixel);
  if (hurts_to_touch(foe) && foe.body().overlaps(player)) {
    hurt_player(turn, foe.species.damage, foe.position());
  }
}

/// A spawner brings its enemy back in time, but never on top of the player.
void hatch(const Turn& turn, Foe& foe) {
  if (foe.enemy.respawn_ticks == 0) return;
  if (foe.self.mood_ticks < foe.enemy.respawn_ticks) return count_up(foe.self.mood_ticks);
  if (length(foe.to_quarry()) < leash) return;
  foe.self = {};
  turn.burst("poof", foe.position());
}

}  // namespace

void Foe::become(Mood mood, Vec velocity) {
  self.mood = mood;
  self.mood_ticks = 0;
  self.velocity = velocity;
  if (velocity != Vec{}) self.facing = facing_of(velocity);
}

Foe foe_of(const World& world, const Enemy& enemy) {
  return {enemy, world.content.species.at(enemy.species), world.state.enemies.get(enemy.id),
          world.state.player.position};
}

bool alive(const World& world, const Enemy& enemy) {
  return world.state.enemies.get(enemy.id).mood != Mood::gone && at_large(world, enemy);
}

bool near_an_enemy(const World& world, Vec position) {
  return std::ranges::any_of(world.level.enemies, [&](const Enemy& enemy) {
    const Foe foe = foe_of(world, enemy);
    const std::int32_t distance =
        std::min(length(foe.position() - position), length(enemy.area.centre() - position));
    return distance < foe.species.sight + safety_margin &&
           (alive(world, enemy) || (enemy.respawn_ticks > 0 && present(world, enemy)));
  });
}

std::int32_t height_of(const Foe& foe) {
  switch (foe.species.behaviour) {
    case Behaviour::hop: return slime_height(foe);
    case Behaviour::shoot: return wisp_height;
    case Behaviour::boss: return moth_height(foe);
    default: return 0;
  }
}

Vec wander(const Turn& turn, const Foe& foe, std::int32_t speed) {
  if (length(foe.self.offset) > leash) return with_length(foe.self.offset * -1, speed);
  return unit(static_cast<Facing>(turn.state.random.below(4))) * speed;
}

bool advance(const World& world, Foe& foe) {
  const Vec moved = free_move(world, mover_of(foe), feet_at(foe.position()), foe.self.velocity);
  foe.self.offset += moved;
  return moved == foe.self.velocity;
}

bool strike_enemies(const Turn& turn, Box reach, Vec from, Weapon weapon) {
  bool met = false;
  for (const Enemy& enemy : turn.level.enemies) {
    Foe foe = foe_of(turn, enemy);
    if (!foe.body().overlaps(reach) || foe.self.flash_ticks > 0 || !alive(turn, enemy)) continue;
    look_round(turn, foe);
    const Blow blow = blow_on(foe, from, weapon);
    if (blow == Blow::misses) continue;
    receive(turn, foe, blow, from);
    remember(turn.state.enemies, enemy.id, foe.self);
    met = true;
  }
  return met;
}

void step_enemies(const Turn& turn) {
  for (const Enemy& enemy : turn.level.enemies) {
    Foe foe = foe_of(turn, enemy);
    if (length(foe.to_quarry()) > waking_distance || !at_large(turn, enemy)) continue;
    foe.self.mood == Mood::gone ? hatch(turn, foe) : live(turn, foe);
    remember(turn.state.enemies, enemy.id, foe.self);
  }
}

void send_enemies_home(const Turn& turn) {
  for (const Enemy& enemy : turn.level.enemies) {
    const EnemyState self = turn.state.enemies.get(enemy.id);
    if (self.mood != Mood::gone) remember(turn.state.enemies, enemy.id, {.wounds = self.wounds});
  }
}

}  // namespace game
