#include "game/rules/player.hpp"

#include <algorithm>

#include "game/rules/door.hpp"
#include "game/rules/enemy.hpp"
#include "game/rules/interaction.hpp"
#include "game/rules/log.hpp"
#include "game/rules/platform.hpp"
#include "game/rules/shot.hpp"
#include "game/rules/terrain.hpp"
#include "game/rules/walking.hpp"

namespace game {
namespace {

constexpr std::int32_t mercy_ticks = 80;
constexpr std::int32_t player_knock_back = 4 * pixel;
constexpr std::int32_t hurt_shake_ticks = 8;
constexpr std::int32_t hurt_stop_ticks = 4;
constexpr std::int32_t fall_damage = 1;
constexpr Tick rewind_offer_ticks = 3 * ticks_per_second;

constexpr std::int32_t blade_reach = 13 * pixel;
constexpr std::int32_t blade_radius = 11 * pixel;
constexpr std::int32_t blade_lands_at = 3;
/// From here on a new press begins the next swing or shot at once.
constexpr std::int32_t follow_up_at = 9;
constexpr std::int32_t pebble_speed = 4 * pixel;

void lose_health(const Turn& turn, std::int32_t damage) {
  Player& player = turn.state.player;
  player.health = std::max(player.health - damage, 0);
  player.shielded_ticks = mercy_ticks;
  begin(player, player.health > 0 ? Action::hurt : Action::faint);
  turn.play(player.health > 0 ? sounds::hurt : sounds::faint);
}

void use_sling(const Turn& turn) {
  Player& player = turn.state.player;
  if (!carries(turn.state, gear::pebble)) {
    write_log(turn.state, LogKind::note, "Out of pebbles. Look for a pile.");
    return turn.play(sounds::locked);
  }
  turn.story().give(save::Id(gear::pebble), -1);
  begin(player, Action::shoot);
}

/// Returns whether a weapon's button was pressed.
bool attack(const Turn& turn) {
  if (turn.pressed.has(Button::sword) && carries(turn.state, gear::sword)) {
    face_held_direction(turn);
    begin(turn.state.player, Action::swing);
    turn.play(sounds::swing);
    return true;
  }
  if (turn.pressed.has(Button::sling) && carries(turn.state, gear::sling)) {
    face_held_direction(turn);
    use_sling(turn);
    return true;
  }
  return false;
}

void obey_buttons(const Turn& turn) {
  if (attack(turn)) return;
  face_held_direction(turn);
  walk(turn);
  if (turn.pressed.has(Button::use)) use_what_is_ahead(turn);
}

void climb_out(const Turn& turn) {
  Player& player = turn.state.player;
  player.position = footing_near(turn, player.footing, nearby_tiles)
                        .value_or(turn.level.spawns.front().area.centre());
  lose_health(turn, fall_damage);
  offer_rewind(turn.state);
}

/// Actions that take their time and ignore the buttons meanwhile.
void carry_on(const Turn& turn) {
  Player& player = turn.state.player;
  const bool over = player.action_ticks >= duration_of(player.action);
  switch (player.action) {
    case Action::faint: return;
    case Action::fall:
      if (over) climb_out(turn);
      return;
    case Action::swing:
    case Action::shoot:
      if (player.action_ticks >= follow_up_at && attack(turn)) return;
      break;
    default: break;
  }
  if (over) begin(player, Action::stand);
}

void mind_the_ground(const Turn& turn) {
  Player& player = turn.state.player;
  const TilePos underfoot = tile_at(player.position);
  if (ground_at(turn, underfoot) != Ground::pit) {
    player.footing = area_of(underfoot).centre();
  } else if (platform_under(turn, player.position) == nullptr) {
    begin(player, Action::fall);
    player.knock_back = {};
    turn.play(sounds::fall);
  }
}

}  // namespace

void begin(Player& player, Action action) {
  player.action = action;
  player.action_ticks = 0;
  player.shown_item = {};
}

void hurt_player(const Turn& turn, std::int32_t damage, Vec from) {
  Player& player = turn.state.player;
  if (!can_act(player) || player.shielded_ticks > 0 || player.resting ||
      player.action == Action::cheer) {
    return;
  }
  lose_health(turn, damage);
  // On a platform a knock-back would be a fall as well, which is one punishment too many.
  if (platform_under(turn, player.position) == nullptr) {
    player.knock_back = with_length(player.position - from, player_knock_back);
  }
  turn.burst("hit", player.position);
  Scene& scene = turn.state.scene;
  scene.shake_ticks = hurt_shake_ticks;
  scene.freeze_ticks = hurt_stop_ticks;
  keep_fighting(scene);
}

void wield_weapon(const Turn& turn, Stance stance, Action action, std::int32_t ticks) {
  if (action == Action::shoot && ticks == 0) {
    loose_shot(turn, ShotKind::pebble, stance.position, unit(stance.facing) * pebble_speed);
    turn.play(sounds::shoot);
  } else if (action == Action::swing && ticks == blade_lands_at) {
    const Box blade = Box::around(stance.ahead(blade_reach), blade_radius);
    strike_enemies(turn, blade, stance.position, Weapon::sword);
    cut_doors(turn, blade);
  }
}

void offer_rewind(State& state) {
  state.world_clock.rewind_offered_until = state.world_clock.ticks + rewind_offer_ticks;
}

void step_player(const Turn& turn) {
  Player& player = turn.state.player;
  count_up(player.action_ticks);
  count_down(player.shielded_ticks);
  if (turn.held.any()) player.resting = false;

  player.position += free_move(turn, Mover::player, feet_at(player.position), player.knock_back);
  player.knock_back = fading(player.knock_back);
  duration_of(player.action) == 0 ? obey_buttons(turn) : carry_on(turn);
  wield_weapon(turn, {player.position, player.facing}, player.action, player.action_ticks);
  if (can_act(player)) mind_the_ground(turn);
}

}  // namespace game
