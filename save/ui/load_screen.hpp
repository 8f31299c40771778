#pragma once

// The header for a game to include. docs/load-screen.md is the guide.

#include <memory>

#include "save/saves.hpp"
#include "save/ui/hooks.hpp"
#include "save/ui/menus.hpp"
#include "save/ui/widgets/file_picker.hpp"
#include "save/ui/widgets/name_entry.hpp"
#include "save/ui/widgets/question.hpp"
#include "save/ui/widgets/wait.hpp"

namespace save::ui {

struct PageContext;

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
  using Hooks = LoadHooks;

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
  std::unique_ptr<PageContext> context_;
};

}  // namespace save::ui
