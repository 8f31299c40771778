#include "tests/game/app/at_the_window.hpp"

#include <cstdlib>

namespace game::app {

InOwnHome::InOwnHome() {
  setenv("HOME", home.path().c_str(), 1);
  unsetenv("XDG_DATA_HOME");
  unsetenv("XDG_CACHE_HOME");
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  setenv("SDL_AUDIODRIVER", "none", 1);
  setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
}

void AtTheWindow::launch(const std::vector<std::string>& arguments) {
  if (app) quit();
  std::vector<const char*> argv{"keepsake"};
  for (const std::string& argument : arguments) argv.push_back(argument.c_str());
  app.emplace(parse_options(static_cast<int>(argv.size()), argv.data()).value(), files);
  slots();  // Waits for the first save, which the next would otherwise replace.
  settle();
  if (menus().top() != nullptr) wait_for("New Game");
}

void AtTheWindow::quit() {
  app->finish();
  app.reset();
}

void AtTheWindow::run_frame() {
  running = app->frame(std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second);
}

void AtTheWindow::send(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1) << SDL_GetError(); }

void AtTheWindow::set_mouse(int x, int y, bool down) {
  send({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                   .button = SDL_BUTTON_LEFT,
                   .x = x,
                   .y = y}});
}

void AtTheWindow::set_key(SDL_Scancode key, bool down, bool repeat) {
  send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                .repeat = repeat,
                .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

void AtTheWindow::press(std::initializer_list<SDL_Scancode> keys) {
  for (const SDL_Scancode key : keys) hold(key, 0);
}

void AtTheWindow::hold(SDL_Scancode key, int ticks) {
  set_key(key, true);
  frames(ticks);
  set_key(key, false);
  settle();
}

void AtTheWindow::type(const std::string& text) {
  SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
  ASSERT_LT(SDL_strlcpy(event.text.text, text.c_str(), sizeof event.text.text),
            sizeof event.text.text);
  send(event);
  settle();
}

void AtTheWindow::plug_in_controller() {
  controller_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
  ASSERT_NE(controller_, nullptr) << SDL_GetError();
  settle();
}

void AtTheWindow::unplug_controller() {
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickIsVirtual(index) == SDL_TRUE) SDL_JoystickDetachVirtual(index);
  }
  settle();
}

void AtTheWindow::set_button(SDL_GameControllerButton button, bool down) {
  ASSERT_EQ(SDL_JoystickSetVirtualButton(controller_, button, down ? SDL_PRESSED : SDL_RELEASED),
            0);
  frames(1);
}

void AtTheWindow::push(std::initializer_list<SDL_GameControllerButton> buttons) {
  for (const SDL_GameControllerButton button : buttons) {
    set_button(button, true);
    set_button(button, false);
    settle();
  }
}

void AtTheWindow::lean(SDL_GameControllerAxis axis, int ticks, Sint16 value) {
  SDL_JoystickSetVirtualAxis(controller_, axis, value);
  frames(ticks);
  SDL_JoystickSetVirtualAxis(controller_, axis, 0);
  settle();
}

}  // namespace game::app
