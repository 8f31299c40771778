#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/state/input.hpp"

namespace game {

struct Content;
struct State;

enum class MilestoneKind : std::uint8_t { quest, level, death };

/// A moment that deserves a save at once, and a mark on the timeline.
struct Milestone {
  MilestoneKind kind = MilestoneKind::quest;
  std::string text;
};

/// What a tick did that is not part of the state.
struct Outcome {
  std::vector<std::string_view> sounds;  ///< Names from game/rules/sounds.hpp.
  std::vector<Milestone> milestones;
  bool acted = false;    ///< The player did something. Never true in a game left alone.
  bool rewound = false;  ///< The player held rewind, so the world did not go forwards.
};

/// Advances the world by one tick. The result depends on the three arguments alone.
/// The state must come from new_game(), or have been through settle() with this content.
Outcome step(const Content& content, State& state, Input input);

}  // namespace game
