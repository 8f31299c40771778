#pragma once

#include <optional>
#include <string_view>

#include "game/rules/turn.hpp"

namespace game {

/// What the use button would do now.
struct Prompt {
  std::string_view verb;  ///< "Talk", "Open", "Pull"
  Box area;               ///< Of the thing that it would be done to.
};

std::optional<Prompt> current_prompt(const World& world);

/// The advice of the hint area that the player stands in, or nothing. Like all of the story's
/// text it may name buttons: {move}, {use}, {sword}, {sling}, {journal}, {map}, {rewind} and
/// {menu}.
std::string_view current_hint(const World& world);

void use_what_is_ahead(const Turn& turn);
/// All that the use button does for an echo.
void pull_lever_ahead(const Turn& turn, Stance echo);

}  // namespace game
