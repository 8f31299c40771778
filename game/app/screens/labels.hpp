#pragma once

#include "engine/sdl/controls.hpp"
#include "game/view/view.hpp"
#include "save/ui/widgets/input.hpp"

namespace game::app {

/// What prompts call the buttons, on the device in use.
ButtonLabels labels_of(const engine::Controls& controls);

/// What the controller in use calls the button that menus take for `intent`.
std::string menu_button_label(const engine::Controls& controls, save::ui::Intent intent);

}  // namespace game::app
