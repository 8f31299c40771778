#pragma once

#include <optional>

#include "game/rules/world.hpp"

namespace game {

/// Half the width of the player's feet, and of anyone else's.
inline constexpr std::int32_t foot_radius = 5 * pixel;
constexpr Box feet_at(Vec position) { return Box::around(position, foot_radius); }

/// Beyond the map's edge all is solid. A pit that a block has filled is floor.
Ground ground_at(const World& world, TilePos at);

enum class Mover : std::uint8_t {
  player,  ///< May step into a pit.
  walker,  ///< Keeps to firm ground.
  flyer,   ///< Crosses water and pits.
};

bool ground_in_the_way(const World& world, Mover mover, Box box);
/// Whether ground or an object keeps the mover out of `box`. What already overlaps `from` does
/// not count, so that nobody is ever stuck inside something.
bool obstructed(const World& world, Mover mover, Box box, Box from = {});

/// How far `box` gets of `wanted`, taking each axis apart so that it slides along walls.
Vec free_move(const World& world, Mover mover, Box box, Vec wanted);

/// Whether the mover could go straight from one point to the other.
bool clear_line(const World& world, Mover mover, Vec from, Vec to);

inline constexpr std::int32_t nearby_tiles = 2;

/// `position` if one can stand there, or else the middle of the nearest such tile within `reach`.
std::optional<Vec> footing_near(const World& world, Vec position, std::int32_t reach);

}  // namespace game
