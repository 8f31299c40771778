#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <SDL.h>

namespace engine {

/// A stick pushed one way, or a trigger pulled.
struct Lean {
  SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
  bool positive = true;  ///< Right, down, or a trigger.

  friend bool operator==(Lean, Lean) = default;
};

/// Everything that does one action. The first key and the first button are shown in prompts.
struct Binding {
  std::vector<SDL_Scancode> keys;  ///< By position, so WASD is ZQSD on a French keyboard.
  std::vector<SDL_GameControllerButton> buttons;
  std::vector<Lean> leans;

  friend bool operator==(const Binding&, const Binding&) = default;
};

/// A binding for each of up to 32 actions. An action is its place in the list.
using Bindings = std::vector<Binding>;

/// Makes `key` the action's first. An action that loses it gets the key that it replaces, so none
/// is left without one.
void rebind(Bindings& bindings, std::size_t action, SDL_Scancode key);

/// What is printed on the key at this position in the player's layout.
std::string key_label(SDL_Scancode key);

/// What is printed on the button on this kind of controller.
std::string button_label(SDL_GameControllerButton button, SDL_GameControllerType type);

}  // namespace engine
