#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/problem.hpp"
#include "game/content/content.hpp"
#include "game/state/state.hpp"

namespace game {

class Rewinder;

/// "up+left", or "wait" for none.
std::string spelling_of(Input input);

/// A text file of inputs and expectations, and the place reached in it. docs/content.md has the
/// format.
///
///     while (!script.finished()) {
///       rewinder.tick(content, state, script.next_input());
///       if (auto unmet = script.check(content, state)) return *unmet;
///     }
class Script {
 public:
  /// `now` is the tick at which play begins, and the script is picked up there. Refuses one that
  /// was over before then.
  static engine::Result<Script> read(const Content& content, const std::filesystem::path& file,
                                     Tick now = 0);
  static engine::Result<Script> parse(const Content& content, std::string_view text,
                                      std::string file, Tick now = 0);

  /// For a game that was quit and continued. A script that rewinds passes some ticks more than
  /// once. This replays it from New Game to find the pass that made `state`, and gives `rewinder`
  /// the past that it had then. If no pass did, the script goes on from the last.
  void find_place(const Content& content, const State& state, Rewinder& rewinder);

  /// Moves on by a tick. Nothing is held once the script has finished.
  Input next_input() { return input_at(place_++); }
  bool finished() const { return place_ >= end_; }

  /// The first expectation here that does not hold. Call it before the first input too.
  std::optional<engine::Problem> check(const Content& content, const State& state) const;

 private:
  /// Counts the script's own ticks, which go on while the game's go back.
  using Place = std::int64_t;

  struct Hold {
    Place until = 0;
    Input input;
  };
  struct Expectation {
    Place place = 0;
    std::int32_t line = 0;
    std::string text;
    Condition condition;
  };

  /// Returns what is wrong with the line.
  std::optional<std::string> add_line(const Content& content, std::string_view line,
                                      std::int32_t number);
  Input input_at(Place place) const;
  /// The places at which a game that began with the script is at this tick.
  std::vector<Place> places_at(Tick tick) const;

  std::string file_;
  bool starts_now_ = false;
  Place place_ = 0;
  Place end_ = 0;
  std::vector<Hold> holds_;
  std::vector<Expectation> expectations_;
};

}  // namespace game
