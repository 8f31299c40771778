#pragma once

#include "game/view/world/diorama.hpp"

// Each adds one kind of thing to the diorama, from the ground up.
namespace game {

/// A Tiled map. The tile objects of a layer named "scenery" stand among the actors and may give
/// light; the layers after it hang above them.
void add_map(Diorama& diorama);

void add_wilds(Diorama& diorama, wilds::Zones& zones);

/// Platforms, plates, sockets and their cables, switches, blocks, doors and signs.
void add_mechanisms(Diorama& diorama);

/// Chests, and items that lie about or were dropped.
void add_pickups(Diorama& diorama);

/// The player, people, enemies and their shots.
void add_actors(Diorama& diorama);

/// Drifting clouds' shadows and butterflies by day, and fireflies by night, out of doors.
void add_weather(Diorama& diorama);

}  // namespace game
