#pragma once

// All that the rules have to say about saving. They never touch the disk.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/rules/world.hpp"

namespace game {

/// Why this is no moment to save, to follow "Can't save ": "during a fight". Nothing if it is safe.
std::optional<std::string_view> why_saving_is_held(const Content& content, const State& state);
std::optional<std::string_view> why_saving_is_held(const World& world);

/// The one reason that holds back even the save of a quest step.
bool in_no_save_area(const Content& content, const State& state);

struct Progress {
  save::Id level;
  std::string level_title;
  std::int32_t items_found = 0;  ///< Different tools, keys and keepsakes.
  std::int32_t keepsakes_found = 0;
  std::int32_t quests_done = 0;
  bool finished = false;  ///< The ending has been reached.
};

Progress summarize(const Content& content, const State& state);

/// The first invariant that the state breaks, or nothing. Holds for any content, so records of
/// absent mods pass.
std::optional<std::string> validate(const State& state);
/// The same, given an earlier state that passed. Its cost follows the edits since then.
std::optional<std::string> validate_changes(const State& before, const State& after);

/// Fits a loaded state to content that may have changed since it was saved, and returns what to
/// tell the player. With unchanged content it changes nothing.
std::vector<std::string> settle(const Content& content, State& state);

}  // namespace game
