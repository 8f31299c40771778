#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "engine/sdl/sounds.hpp"
#include "engine/sdl/window.hpp"
#include "engine/sdl/window_painter.hpp"
#include "game/app/gui/gui.hpp"
#include "game/app/screens/overlay.hpp"
#include "game/app/screens/shell.hpp"
#include "game/view/view.hpp"
#include "game/wilds/zones.hpp"

namespace game::app {

/// The window, with its sound, its controls and its menus.
class Frontend {
 public:
  /// Throws if there can be no window. Only show_progress() works before the content has loaded.
  Frontend(const Options& options, Settings& settings, Library& library, Session& session,
           Timings& timings);

  /// Draws a frame of its own, if it is time for one.
  void show_progress(std::string_view doing, float fraction);

  /// Opens the title screen unless a game is being played, and asks about an `undecided` slot.
  void begin(const std::optional<save::Slot>& undecided);

  // A frame is these, in order.
  void take_events();
  bool is_paused() const { return menus_.top() != nullptr; }
  Input next_input();
  void play_sounds(const Outcome& outcome);
  void notify(const Notice& notice);
  /// `fraction` is how far the frame is from the last tick to the next.
  void lay_out(std::chrono::nanoseconds elapsed, float fraction);
  /// Paints, and waits for the display. If nothing is moving, it also waits a while for an event.
  void show();

  /// The last frame, painted again.
  engine::Image capture();

  bool has_quit() const { return shell_.has_quit; }
  bool has_saved_elsewhere() const { return shell_.has_saved_elsewhere; }
  ui::Menus& menus() { return menus_; }

 private:
  void handle(const SDL_Event& event);
  bool handle_key(const SDL_KeyboardEvent& key);
  void handle_play_key(SDL_Scancode key);
  void toggle_pause();
  void pause();

  ui::Host make_host();
  ui::LoadScreen::Hooks make_hooks();
  void apply_settings();
  void reload_content();
  void follow_assets();
  void draw_waiting_prompt();
  engine::DrawList scene(engine::Size size);
  void paint();
  bool is_still() const;

  Timings& timings_;
  std::unique_ptr<engine::Window> window_;
  engine::Controls controls_;
  engine::Sounds sounds_;
  Gui gui_;
  ui::Menus menus_;
  ui::LoadScreen load_screen_;
  Shell shell_;

  Overlay overlay_;

  Settings applied_;
  Assets assets_;  ///< What the painter and the sounds were made from.
  std::optional<engine::WindowPainter> painter_;
  wilds::Zones zones_;

  std::chrono::nanoseconds age_{};
  std::chrono::nanoseconds since_event_{};
  std::chrono::nanoseconds painted_at_{};
  float fraction_ = 0;
  std::chrono::steady_clock::time_point progress_shown_;
};

}  // namespace game::app
