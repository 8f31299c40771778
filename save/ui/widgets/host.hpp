#pragma once

// What a game supplies to the screens. Only the two texture functions are required.

#include <cstdint>
#include <functional>
#include <string>

#include <imgui.h>

#include "save/base/pixels.hpp"
#include "save/os/file_system.hpp"
#include "save/ui/widgets/input.hpp"

namespace save::ui {

constexpr ImU32 rgb(std::uint32_t hex) {
  return IM_COL32(hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff, 0xff);
}

/// `color` with its opacity multiplied by a number from 0 to 1.
constexpr ImU32 faded(ImU32 color, float opacity) {
  const auto alpha = static_cast<float>(color >> IM_COL32_A_SHIFT & 0xff) * opacity;
  return (color & ~IM_COL32_A_MASK) | static_cast<ImU32>(alpha) << IM_COL32_A_SHIFT;
}

struct Theme {
  ImU32 ink = rgb(0x1f1a2e);  ///< The darkest: backdrops, wells, and text on the accent.
  ImU32 panel = rgb(0x332a47);
  ImU32 raised = rgb(0x3d4466);
  ImU32 edge = rgb(0x586488);
  ImU32 frame = rgb(0x7f8fae);  ///< Round dialogs.
  ImU32 muted = rgb(0xaebbd0);
  ImU32 text = rgb(0xfffaf0);
  ImU32 accent = rgb(0xf8c850);
  ImU32 good = rgb(0xa5d26a);
  ImU32 info = rgb(0x68bce0);
  ImU32 warning = rgb(0xf09048);
  ImU32 danger = rgb(0xe0604f);

  /// Pictures are enlarged by whole numbers only, and cropped to fit.
  bool pixel_art = false;

  /// Sets each letter one unit from the next, which makes a monospaced bitmap font proportional.
  bool close_up_letters = false;
};

enum class Cue : std::uint8_t { move, confirm };

struct Host {
  /// Both are called on the thread that draws. No texture is freed in a frame that uses it.
  std::function<ImTextureID(const Pixels&)> make_texture;
  std::function<void(ImTextureID)> free_texture;

  /// Shows a folder in the system's file manager, and returns whether it could. Without it the
  /// player is told the path.
  std::function<bool(const Path&)> open_folder;

  /// What the controller in use calls an intent's button. Without it, what an Xbox one does.
  std::function<std::string(Intent)> name_button;

  std::function<void(Cue)> play_sound;
  Theme theme;
};

}  // namespace save::ui
