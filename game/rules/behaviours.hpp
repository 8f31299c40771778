#pragma once

// One tick of each way that an enemy can behave, and the moves that they share.

#include "game/rules/enemy.hpp"

namespace game {

void act_slime(const Turn& turn, Foe& slime);
void act_beetle(const Turn& turn, Foe& beetle);
void act_wisp(const Turn& turn, Foe& wisp);
void act_moth(const Turn& turn, Foe& moth);

std::int32_t slime_height(const Foe& slime);
std::int32_t moth_height(const Foe& moth);

/// What a blow does.
enum class Blow : std::uint8_t { misses, glances, wounds, fells };
Blow blow_on_beetle(const Foe& beetle, Vec from);
Blow blow_on_moth(const Foe& moth, Weapon weapon);

/// A random direction that keeps the enemy near its home.
Vec wander(const Turn& turn, const Foe& foe, std::int32_t speed);
/// Moves by the enemy's velocity. Returns false if it ran into something.
bool advance(const World& world, Foe& foe);

}  // namespace game
