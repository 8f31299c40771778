#pragma once

#include <cstdint>

#include "game/app/screens/shell.hpp"

namespace game::app {

enum class Destination : std::uint8_t { title, desktop };

/// Saves the exact tick and then goes. If that fails the player is told, and may try again, save to
/// another folder, go anyway or play on.
void leave_game(Shell& shell, Destination destination);

}  // namespace game::app
