#pragma once

#include <initializer_list>
#include <optional>

#include "game/app/app.hpp"
#include "game/app/frontend.hpp"
#include "tests/game/app/keys.hpp"
#include "tests/support/screen_reader.hpp"
#include "tests/support/temp_folder.hpp"

namespace game::app {

/// A home of its own, and no display or sound, for the game and for the programs that a test runs.
class InOwnHome : public testing::Test {
 protected:
  InOwnHome();

  std::filesystem::path saves_folder() const { return home.path() / ".local/share/keepsake/saves"; }

  support::TempFolder home;
};

/// The whole game in this process, given nothing but SDL's events.
class AtTheWindow : public InOwnHome, public support::ScreenReader {
 public:
  ui::Menus& menus() override { return app->frontend()->menus(); }

 protected:
  /// Quits the game that is running first.
  void launch(const std::vector<std::string>& arguments = {});
  void quit();

  void send(SDL_Event event);
  void set_key(SDL_Scancode key, bool down, bool repeat = false);
  void press(std::initializer_list<SDL_Scancode> keys);
  void hold(SDL_Scancode key, int ticks);
  void type(const std::string& text);

  void plug_in_controller();
  void unplug_controller();
  void set_button(SDL_GameControllerButton button, bool down);
  void push(std::initializer_list<SDL_GameControllerButton> buttons);
  void lean(SDL_GameControllerAxis axis, int ticks, Sint16 value);

  const State& state() { return app->session().state(); }
  save::Keeper& keeper() { return app->session().saves(); }
  std::vector<save::Slot> slots() { return keeper().list().get().value(); }
  std::vector<save::Checkpoint> history() {
    return keeper().history(*keeper().current()).get().value();
  }
  bool is_in_play() { return app->session().is_playing() && menus().top() == nullptr; }

  std::shared_ptr<save::FileSystem> files = save::system_files();
  std::optional<App> app;
  bool running = false;

 private:
  void run_frame() override;
  void set_mouse(int x, int y, bool down) override;

  SDL_Joystick* controller_ = nullptr;
};

}  // namespace game::app
