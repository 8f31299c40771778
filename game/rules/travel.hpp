#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// Puts the player there, or on the nearest firm ground, with the scene begun afresh and the camera
/// on them. `to.level` must exist.
void arrive(const Content& content, State& state, Place to, Facing facing);
/// The same, at a spawn of the level, or else at its start.
void arrive_at_spawn(const Content& content, State& state, save::Id level, save::Id spawn = {});

/// Begins a journey if the player has just crossed into an exit. Standing in one does nothing.
void watch_exits(const Turn& turn, Vec came_from);
/// Fades out, and then changes level.
void step_journey(const Turn& turn);

/// The way out of any puzzle: back to where the player came in, with the level's mechanisms as they
/// began. Doors that are open for good stay so.
void retrace_steps(const Turn& turn);

/// Fades out as the player faints, and then wakes them out of every enemy's sight.
void step_faint(const Turn& turn);

}  // namespace game
