#pragma once

#include "engine/sdl/controls.hpp"
#include "game/app/session.hpp"
#include "game/app/settings.hpp"
#include "save/ui/load_screen.hpp"

namespace game::app {

namespace ui = save::ui;

/// What the game's screens work on.
struct Shell {
  const Options& options;
  Settings& settings;  ///< A change takes effect, and is remembered, in the next frame.
  Library& library;
  Session& session;
  ui::Menus& menus;
  ui::LoadScreen& load_screen;
  const engine::Controls& controls;

  bool wants_reload = false;
  bool has_quit = false;
  bool has_saved_elsewhere = false;  ///< On quitting, so the slot's own failure no longer matters.
};

}  // namespace game::app
