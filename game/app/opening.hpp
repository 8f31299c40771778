#pragma once

#include <optional>

#include "game/app/session.hpp"
#include "game/play/script.hpp"

namespace game::app {

struct Opening {
  std::optional<Script> script;

  /// The slot that was asked for, if the player must first say what to do about it.
  std::optional<save::Slot> undecided;
};

/// Begins the game that the command line names, and waits for the disk to do so. Throws if it
/// cannot, and then has written nothing.
Opening open_game(const Options& options, const Library& library, Session& session);

}  // namespace game::app
