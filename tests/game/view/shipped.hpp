#pragma once

#include "game/mods/load.hpp"

namespace game {

/// The game's own content and sprites, loaded once.
inline const mods::Loaded& shipped() {
  static const mods::Loaded loaded = mods::load({.assets = KEEPSAKE_SOURCE_DIR "/assets"});
  return loaded;
}

}  // namespace game
