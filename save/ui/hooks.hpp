#pragma once

// What passes between the load screen and the game.

#include <functional>
#include <optional>
#include <string>

#include "save/autosave/keeper.hpp"

namespace save::ui {

/// The moment that the player wants to play, decoded and ready.
struct Choice {
  Loaded loaded;
  std::optional<NewSlot> branch;  ///< Given if play is to go on in a new slot.
};

/// What the player should know before loading a moment. With no text there is nothing.
struct Caution {
  std::string badge;  ///< A word or two for the slot's card.
  std::string text;
};

struct LoadHooks {
  /// Called inside Menus::draw(), once the screen has closed. It should end in play().
  std::function<void(const Choice&)> on_choice;

  /// For such things as a missing mod. May be empty.
  std::function<Caution(const Summary&)> caution;
};

}  // namespace save::ui
