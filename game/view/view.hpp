#pragma once

#include <string>

#include "engine/draw_list.hpp"

namespace game {

struct Content;
struct State;
namespace wilds {
class Zones;
}

/// The least that the HUD and the journal fit in, and the size of a thumbnail.
inline constexpr engine::Size smallest_view{320, 180};

/// What prompts call the buttons. Short words fit best.
struct ButtonLabels {
  std::string move = "WASD";
  std::string use = "E";
  std::string sword = "J";
  std::string sling = "K";
  std::string journal = "Tab";
  std::string map = "M";
  std::string rewind = "R";
  std::string menu = "Esc";
  bool controller = false;  ///< Draws them as round buttons instead of keys.
};

/// How the player is going back in time. It is no part of the state, which rewinding restores.
struct Rewinding {
  std::int32_t held_ticks = 0;  ///< 0 while time runs forwards.
  std::int32_t speed = 0;       ///< In ticks a tick; 0 at the oldest.
};

struct ViewOptions {
  engine::Size size = smallest_view;
  /// Without it there is only the lit world: no HUD, dialogue, journal, fade or shake.
  bool hud = true;
  ButtonLabels labels;
  /// The state one tick earlier, for displays faster than the ticks. Moving things are drawn
  /// `progress` of the way from there, from 0 to 1.
  const State* previous = nullptr;
  float progress = 1;
  Rewinding rewinding;
  /// Saves generating the Wilds afresh for each frame, and never changes the picture.
  wilds::Zones* zones = nullptr;
};

/// One frame of the game. It depends on its arguments alone and only reads them, so any thread may
/// picture any snapshot. A level that the content lacks gives an empty frame, and a sprite that
/// the atlas lacks a visible mark.
engine::DrawList view(const Content& content, const engine::Atlas& atlas, const State& state,
                      const ViewOptions& options = {});

}  // namespace game
