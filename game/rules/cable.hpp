#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// Where the switch's cable was last plugged, and springs back to.
const Relay* home_socket(const World& world, const Switch& lever);
/// Where it is plugged now. Null if it has none, or the player is carrying the plug.
const Relay* socket_of(const World& world, const Switch& lever);
/// The switch that is plugged into the socket, or null.
const Switch* plugged_into(const World& world, const Relay& socket);

/// Takes the plug out of a socket, or puts the one in hand into it.
void use_socket(const Turn& turn, const Relay& socket);
/// A plug that is carried too far springs back to its socket.
void step_cables(const Turn& turn);

}  // namespace game
