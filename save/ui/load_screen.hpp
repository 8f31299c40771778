#pragma once

// The header for a game to include. docs/load-screen.md is the guide.

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "save/saves.hpp"
#include "save/ui/menus.hpp"

namespace save::ui {

namespace detail {
struct Desk;
}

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

/// Saves the game that is running, if there is one, and replaces `state` with the chosen one.
template <class State>
void play(const Choice& choice, Saves<State>& saves, State& state) {
  if (!choice.branch) return saves.resume(choice.loaded, state);
  saves.replace(state, choice.loaded.state<State>());
  saves.start(*choice.branch, state).value();
}

/// The slots, their timelines and the bin, as pages of `menus`. Nothing in it waits for the disk.
///
///     save::ui::Menus menus({.make_texture = upload, .free_texture = release});
///     save::ui::LoadScreen load_screen(menus, saves, state);
///     if (load_was_pressed) load_screen.open();
///     menus.draw(saves.status());
///
/// The menus and the keeper must outlive it. Its pages are closed with it.
class LoadScreen {
 public:
  struct Hooks {
    /// Called inside Menus::draw(), once the screen has closed. It should end in play().
    std::function<void(const Choice&)> on_choice;

    /// For such things as a missing mod. May be empty.
    std::function<Caution(const Summary&)> caution;
  };

  LoadScreen(Menus& menus, Keeper& keeper, Hooks hooks);

  /// Loads whatever is chosen into `state`.
  template <class State>
  LoadScreen(Menus& menus, Saves<State>& saves, State& state)
      : LoadScreen(menus, saves, {[&](const Choice& choice) { play(choice, saves, state); }}) {}

  LoadScreen(const LoadScreen&) = delete;
  LoadScreen& operator=(const LoadScreen&) = delete;
  ~LoadScreen();

  /// Shows the slots.
  void open();
  void open_timeline(const SlotId& id);

  /// For Continue: loads a slot without showing the others. The player is asked only if it is in
  /// use, has diverged or cannot be loaded.
  void resume(const Slot& slot);

  /// For a quick-load key: goes back to the current slot's latest bookmark.
  void return_to_bookmark();

  /// For a file that was dropped on the window: shows the slots, and imports it.
  void import_file(const Path& file);

 private:
  std::unique_ptr<detail::Desk> desk_;
};

}  // namespace save::ui
