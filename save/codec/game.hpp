#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "save/base/checkpoint.hpp"

namespace save {

/// What a game may tell the library about its state. All of it is optional.
///
/// The functions are given snapshots, on the library's threads, while the game runs on. They may
/// read only their argument and data that does not change. No two calls to `paint` overlap.
template <class State>
struct Game {
  /// What the load screen shows.
  std::function<Summary(const State&)> summarize;

  /// The game's own count of ticks or frames, for tools to show.
  std::function<std::uint64_t(const State&)> tick;

  /// A small picture of the state. A game that cannot paint one calls Keeper::offer_picture().
  std::function<Pixels(const State&)> paint;

  /// The invariant that the state breaks, if any. Such a state is neither saved nor loaded.
  std::function<std::optional<std::string>(const State&)> validate;

  /// Runs on every loaded state before `validate`: the place to move records whose Id has changed.
  std::function<void(State&)> upgrade;

  /// Former names, each with its name today, or "" if it is gone. A field is given after the
  /// members that lead to it, as "doors.locks.key", or as "*.key" wherever it may be.
  std::map<std::string, std::string> renamed;

  /// Like `validate`, for a state that differs little from `before`, which was valid. If it is
  /// given, autosaves call it in place of `validate`, so that it can check only what Table::diff()
  /// finds.
  std::function<std::optional<std::string>(const State& before, const State&)> validate_changes;

  /// layout_of<State>() as it was when the game last wrote format 1, whose files do not hold one.
  /// Without it they are read by position, which is right only while no struct has changed.
  std::string format_1_layout;
};

}  // namespace save
