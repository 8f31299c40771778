#pragma once

#include "game/rules/turn.hpp"

namespace game {

enum class Weapon : std::uint8_t { sword, sling };

/// An enemy as its behaviour sees it. The behaviour changes `self`; moving, colliding and hurting
/// are the same for all.
struct Foe {
  const Enemy& enemy;
  const Species& species;
  EnemyState self;
  Vec quarry;          ///< Where the player is, or the echo that has drawn it.
  bool alert = false;  ///< Notices its quarry this tick.
  bool lured = false;  ///< Its quarry is an echo.

  Vec position() const { return enemy.area.centre() + self.offset; }
  Vec to_quarry() const { return quarry - position(); }
  bool on_guard() const { return enemy.wary && !lured; }
  Box body() const { return Box::around(position(), species.radius); }
  bool flies() const {
    return species.behaviour == Behaviour::shoot || species.behaviour == Behaviour::boss;
  }
  void become(Mood mood, Vec velocity = {});
};

Foe foe_of(const World& world, const Enemy& enemy);
/// Present, not defeated, and not inside another.
bool alive(const World& world, const Enemy& enemy);
/// Whether an enemy could soon notice someone there, from where it is or from its home.
bool near_an_enemy(const World& world, Vec position);
/// How far above its shadow to draw it, in sub-pixels.
std::int32_t height_of(const Foe& foe);

/// Deals a blow to every enemy in `reach`. Returns whether it met one.
bool strike_enemies(const Turn& turn, Box reach, Vec from, Weapon weapon);
void step_enemies(const Turn& turn);
/// Sends the living back to where they began, with their wounds.
void send_enemies_home(const Turn& turn);

}  // namespace game
