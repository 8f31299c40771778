#include "game/app/screens/labels.hpp"

#include <fmt/format.h>

#include "game/state/input.hpp"

namespace game::app {

ButtonLabels labels_of(const engine::Controls& controls) {
  const auto label = [&](Button button) {
    return controls.label(static_cast<std::size_t>(button));
  };
  const bool controller = controls.device() == engine::Device::controller;
  const std::array ways{label(Button::up), label(Button::left), label(Button::down),
                        label(Button::right)};
  std::string move = fmt::format("{}", fmt::join(ways, ""));
  if (move == "UpLeftDownRight") {
    move = controller ? "Stick" : "Arrows";
  } else if (move.size() > 2 * ways.size()) {
    move = fmt::format("{}", fmt::join(ways, "/"));
  }
  return {.move = move,
          .use = label(Button::use),
          .sword = label(Button::sword),
          .sling = label(Button::sling),
          .journal = label(Button::journal),
          .map = label(Button::map),
          .controller = controller};
}

}  // namespace game::app
