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
  bool alert = false;  ///< Notices the player this tick.

  Vec position() const { return enemy.area.centre() + self.offset; }
  Box body() const { return Box::around(position(), species.radius); }
  bool flies() const {
    return species.behaviour == Behaviour::shoot || species.behaviour == Behaviour::boss;
  }
  void become(Mood mood, Vec velocity = {});
};

Foe foe_of(const World& world, const Enemy& enemy);
/// Present, and not defeated.
bool alive(const World& world, const Enemy& enemy);
/// Whether the player is awake, in range, and not behind a wall or, for a walker, across a gap.
bool notices_player(const World& world, const Foe& foe);
/// How far above its shadow to draw it, in sub-pixels.
std::int32_t height_of(const Foe& foe);

/// Deals a blow to every enemy in `reach`. Returns whether it met one.
bool strike_enemies(const Turn& turn, Box reach, Vec from, Weapon weapon);
void step_enemies(const Turn& turn);
/// Sends the living back to where they began, with their wounds.
void send_enemies_home(const Turn& turn);

}  // namespace game
