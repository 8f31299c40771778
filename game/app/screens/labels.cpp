#include "game/app/screens/labels.hpp"

#include <functional>

#include "engine/text.hpp"
#include "game/state/input.hpp"

namespace game::app {
namespace {

std::string controller_label(const engine::Controls& controls, SDL_GameControllerButton button) {
  return engine::button_label(button, SDL_GameControllerGetType(controls.controller()));
}

}  // namespace

ButtonLabels labels_of(const engine::Controls& controls) {
  const auto label = [&](Button button) {
    return controls.label(static_cast<std::size_t>(button));
  };
  const bool controller = controls.device() == engine::Device::controller;
  const std::array ways{label(Button::up), label(Button::left), label(Button::down),
                        label(Button::right)};
  std::string move = engine::joined(ways, "");
  if (move == "UpLeftDownRight") {
    move = controller ? "Stick" : "Arrows";
  } else if (move.size() > 2 * ways.size()) {
    move = engine::joined(ways, "/");
  }
  return {.move = move,
          .use = label(Button::use),
          .sword = label(Button::sword),
          .sling = label(Button::sling),
          .journal = label(Button::journal),
          .map = label(Button::map),
          .rewind = label(Button::rewind),
          .menu = controller ? controller_label(controls, SDL_CONTROLLER_BUTTON_START) : "Esc",
          .controller = controller};
}

std::string menu_button_label(const engine::Controls& controls, save::ui::Intent intent) {
  using save::ui::Intent;
  const auto label = std::bind_front(controller_label, std::cref(controls));
  switch (intent) {
    case Intent::confirm: return label(SDL_CONTROLLER_BUTTON_A);
    case Intent::back: return label(SDL_CONTROLLER_BUTTON_B);
    case Intent::erase: return label(SDL_CONTROLLER_BUTTON_X);
    case Intent::shortcut: return label(SDL_CONTROLLER_BUTTON_Y);
    case Intent::previous: return label(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    case Intent::next: return label(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    default: return {};
  }
}

}  // namespace game::app
