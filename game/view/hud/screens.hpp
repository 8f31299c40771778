#pragma once

#include "game/view/hud/pen.hpp"
#include "game/view/world/diorama.hpp"

// What is drawn over the world. Which of them shows depends on State::reading.
namespace game {

/// Hearts, weapons, the clock and a boss's health. Returns the part of the screen that it leaves
/// free, down to where a hint may end.
engine::Rect draw_status(const Pen& pen, const World& world);

/// Marks the people who have something new to say.
void draw_news(const Pen& pen, const Diorama& diorama);

/// What tells the player what to do: prompts, hints, the level's title and the log's newest lines.
void draw_guidance(const Pen& pen, const Diorama& diorama, engine::Rect free);

void draw_dialogue(const Pen& pen, const Diorama& diorama);
void draw_journal(const Pen& pen, const World& world);
void draw_map_screen(const Pen& pen, const World& world);

/// Says how to take back a fall or a faint, while one is fresh.
void draw_rewind_offer(const Pen& pen, const State& state);
/// The look of time running backwards, over everything else.
void draw_rewinding(const Pen& pen, Rewinding rewinding);

// These two are whole frames.
engine::DrawList opening_frame(const World& world, const engine::Atlas& atlas,
                               const ViewOptions& options);
engine::DrawList ending_frame(const World& world, const engine::Atlas& atlas,
                              const ViewOptions& options);

}  // namespace game
