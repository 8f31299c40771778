#pragma once

#include "engine/sdl/controls.hpp"
#include "game/view/view.hpp"

namespace game::app {

/// What prompts call the buttons, on the device in use.
ButtonLabels labels_of(const engine::Controls& controls);

}  // namespace game::app
