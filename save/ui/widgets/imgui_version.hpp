#pragma once

// All that differs between the versions of Dear ImGui.

#include <imgui.h>

#include "save/ui/widgets/input.hpp"

namespace save::ui {

Intents held_keys();
Intents held_buttons();

/// A letter of the current font, in pixels from the pen.
struct Glyph {
  float ink_left = 0;
  float ink_right = 0;
  float advance = 0;
};

Glyph measure_glyph(ImWchar letter, float font_size);

}  // namespace save::ui
