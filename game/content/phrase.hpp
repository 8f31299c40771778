#pragma once

// Conditions and effects as people write them. The problems that these return have no file or line.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/problem.hpp"
#include "game/content/content.hpp"

namespace game {

/// The two stages that every quest has without listing them.
inline constexpr std::string_view stage_none = "none";
inline constexpr std::string_view stage_done = "done";

/// "night", "not flag.met_odo", "quest.flour >= fetch"
engine::Result<Condition> parse_condition(std::string_view text);
/// "flag.met_odo", "item.mushroom -= 3", "quest.flour = done", "time = 06:30"
engine::Result<Effect> parse_effect(std::string_view text);

/// What is wrong, with near matches, if the content lacks the fact's subject or the value's stage.
std::optional<std::string> unknown_in(const Content& content, const Fact& fact, const Value& value);

/// "item.locket"
std::string name_of(const Fact& fact);
/// Every fact that an effect can change.
std::vector<Fact> settable_facts(const Content& content);
/// From "none" to "done".
std::vector<std::string> stage_names(const Quest& quest);

}  // namespace game
