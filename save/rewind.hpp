#pragma once

// docs/rewind.md is the guide.

#include <cstddef>
#include <memory>

#include "save/autosave/rewind_members.hpp"

namespace save {

struct RewindOptions {
  /// The most that the history may take. The oldest ticks go when it is full.
  std::size_t bytes = 64U << 20;
};

/// Runs a game backwards, tick for tick. It takes any state that Saves does, and the game need not
/// be deterministic.
///
///     save::Rewind<State> rewind({.bytes = 64 << 20});
///     if (rewind_held) {
///       rewind.step_back(state);
///     } else {
///       step(state);
///       rewind.record(state);
///     }
///
/// It holds one snapshot, and for each tick the bytes that changed. For a Table or an Array, both
/// calls cost what the tick edited; any other member is copied and compared whole. Only the members
/// that State::serialize() names go back. It belongs to one thread, and starts none.
template <class State>
class Rewind {
 public:
  explicit Rewind(RewindOptions options = {}) : log_(options.bytes) {}

  /// Call after each tick.
  void record(const State& state) {
    if (newest_ == nullptr) {
      newest_ = std::make_unique<State>(state);
      return;
    }
    or_forget([&] {
      detail::RewoundMembers::of<State>().record(newest_.get(), &state, log_);
      *newest_ = state;
    });
  }

  /// Forgets the newest recorded state and assigns the one before it to `state`, whatever that
  /// holds. At the oldest, returns false and changes nothing.
  bool step_back(State& state) {
    if (ticks() == 0) return false;
    or_forget([&] { detail::RewoundMembers::of<State>().undo(newest_.get(), log_); });
    state = *newest_;
    return true;
  }

  /// How many times step_back() would succeed.
  std::size_t ticks() const { return log_.ticks(); }

  /// What the history takes.
  std::size_t bytes() const { return log_.bytes(); }

  /// Forgets every recorded state. Call it after loading another game.
  void clear() {
    newest_.reset();
    log_.clear();
  }

 private:
  /// A history that is half changed would give wrong states, so an exception costs all of it.
  void or_forget(auto change) {
    try {
      change();
    } catch (...) {
      clear();
      throw;
    }
  }

  std::unique_ptr<State> newest_;
  detail::RewindLog log_;
};

}  // namespace save
