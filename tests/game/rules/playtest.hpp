#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "game/play/rewinder.hpp"
#include "game/play/script.hpp"
#include "game/rules/step.hpp"
#include "game/rules/world.hpp"

namespace game {

/// A mod's files, by their paths inside it.
using Files = std::map<std::string, std::string>;

/// The game's own content with these mods over it. Any problem fails the test.
Content content_with(const std::vector<Files>& mods = {});
/// Each problem, as "file name:line: message".
std::vector<std::string> problems_with(const std::vector<Files>& mods);

/// A TMX map of '.' floor, '#' wall, '~' water and '_' pit, with `objects` as its object layer.
std::string map_text(const std::vector<std::string>& rows, std::string_view objects = "");
/// A mod with the level "arena". `story` follows a `[place.arena]` header.
Files arena(const std::vector<std::string>& rows, std::string_view story = "");

Script playthrough(const Content& content);
std::uint64_t hash_of(const State& state);

/// A new game in which a test presses the buttons.
struct Playtest {
  explicit Playtest(Content loaded = content_with());
  /// Starts in the arena, at "X,Y".
  Playtest(const Files& arena_mod, std::string_view spot);

  void start_in(std::string_view level, std::string_view spot = "");
  void set(std::initializer_list<std::string_view> settings);

  /// A sound that has no file fails the test.
  void note(const Outcome& outcome);
  void tick(Input input);
  /// Plays script lines, separated by ';': "right 20; use; wait 5". They can rewind to their own
  /// start.
  void play(std::string_view lines);
  /// Presses `use` until the talk is over, taking the first answer each time.
  void hear_out();
  /// Quits, and continues in a new session from the files in a real folder.
  void reload();

  bool is(std::string_view condition) const;
  TilePos player_tile() const { return tile_at(state.player.position); }
  const Level& level() const { return content.levels.at(state.player.level); }
  World world() const { return {content, state, level()}; }
  /// The id of the object with this name in the current level.
  save::Id id(std::string_view name) const;
  std::string_view held_back() const;
  std::string last_log_line() const;

  Content content;
  State state;
  Outcome seen;  ///< Everything since the game began.
};

}  // namespace game
