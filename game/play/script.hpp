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

/// A text file of inputs and expectations; docs/content.md has the format. Its place follows from
/// the state's tick, so a game that is quit and continued picks the script up where it left off.
///
///     while (!script.finished(state)) {
///       step(content, state, script.input(state));
///       if (auto unmet = script.check(content, state)) return *unmet;
///     }
class Script {
 public:
  /// `now` is the tick at which play begins. Refuses a script that was over before then.
  static engine::Result<Script> read(const Content& content, const std::filesystem::path& file,
                                     Tick now = 0);
  static engine::Result<Script> parse(const Content& content, std::string_view text,
                                      std::string file, Tick now = 0);

  /// Nothing is held once the script has finished.
  Input input(const State& state) const;
  bool finished(const State& state) const { return state.clock.tick >= end_; }

  /// The first expectation for this tick that does not hold. Call it before the first step too.
  std::optional<engine::Problem> check(const Content& content, const State& state) const;

 private:
  struct Hold {
    Tick until = 0;
    Input input;
  };
  struct Expectation {
    Tick tick = 0;
    std::int32_t line = 0;
    std::string text;
    Condition condition;
  };

  /// Returns what is wrong with the line.
  std::optional<std::string> add_line(const Content& content, std::string_view line,
                                      std::int32_t number, Tick now);

  std::string file_;
  Tick end_ = 0;
  std::vector<Hold> holds_;
  std::vector<Expectation> expectations_;
};

}  // namespace game
