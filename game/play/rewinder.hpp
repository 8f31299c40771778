#pragma once

#include <cstdint>

#include "game/content/content.hpp"
#include "game/rules/step.hpp"
#include "game/state/state.hpp"
#include "save/rewind.hpp"

namespace game {

/// Plays a game forwards and backwards. It remembers each tick since restart(), as far as memory
/// allows, and nothing of it is saved.
class Rewinder {
 public:
  enum class Pace : std::uint8_t {
    exact,       ///< One tick back for each tick of rewind, as scripts count.
    quickening,  ///< Faster the longer the button is held.
  };

  explicit Rewinder(const State& state);
  Rewinder(const Rewinder&) = delete;
  Rewinder& operator=(const Rewinder&) = delete;
  ~Rewinder();

  /// Forgets the past. Call it when anything but tick() has changed the state.
  void restart(const State& state);

  /// Steps the world, or goes back if `input` has Button::rewind. At the oldest tick that changes
  /// nothing.
  Outcome tick(const Content& content, State& state, Input input, Pace pace = Pace::exact);

  /// As a tick without the button would, for when play is paused.
  void let_go() { held_ticks_ = speed_ = 0; }

  /// For how many ticks the button has been held.
  std::int32_t held_ticks() const { return held_ticks_; }
  /// How many ticks the last tick() undid.
  std::int32_t speed() const { return speed_; }

 private:
  bool step_back(const Content& content, State& state);

  save::Rewind<State> past_;
  std::int32_t held_ticks_ = 0;
  std::int32_t speed_ = 0;
};

}  // namespace game
