#pragma once

// Test mode's ways to start anywhere in the world and the story. Apply them in this order: the
// level, the settings, the spot. Each returns why it could not be done, in one line.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/content.hpp"
#include "game/state/state.hpp"

namespace game {

using Refusal = std::optional<std::string>;

/// `--level`: puts the player at the level's start.
[[nodiscard]] Refusal go_to_level(const Content& content, State& state, std::string_view level);

/// `--set`: "flag.met_odo=1", "quest.flour=fetch", "item.sword=1", "health=2", "time=22:30".
[[nodiscard]] Refusal apply_setting(const Content& content, State& state, std::string_view setting);

/// "12,7"
std::optional<TilePos> parse_tile(std::string_view text);

/// `--at`: "X,Y" in tiles, or the name of an object in the level.
[[nodiscard]] Refusal go_to_spot(const Content& content, State& state, std::string_view spot);

struct Setting {
  std::string key;
  std::string value;  ///< As it is now.
  std::string about;  ///< What it means, or the values that it takes.
};

/// Every key that `--set` takes.
std::vector<Setting> list_settings(const Content& content, const State& state);

}  // namespace game
