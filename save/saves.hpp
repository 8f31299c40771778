#pragma once

// The header for a game to include. docs/library.md is the guide.

#include "save/autosave/keeper.hpp"
#include "save/table.hpp"

namespace save {

/// Autosave, recovery and history for a game whose world is one copyable value.
///
///     save::Saves<State> saves({.folder = "saves"});
///     State state = saves.continue_or_start("Ada").value();
///     while (playing) {
///       step(state);
///       saves.update(state, tick_length);
///     }
///     saves.finish(state).get().value();
///
/// Saving costs the calling thread one copy of State, which is O(1) for each Table in it.
template <class State>
class Saves final : public Keeper {
 public:
  explicit Saves(Options options, Game<State> game = {})
      : Keeper(std::move(options), Schema::of(std::move(game))) {}

  /// Leaves the current slot, makes a new one current, and saves `state` in it at once.
  /// Fails only if the name is too long; a disk's failure shows in status().
  Result<SlotId> start(NewSlot slot, const State& state) {
    return Keeper::start(std::move(slot), &state);
  }

  /// Replaces `state` with a loaded one and makes its slot current. The game that was running is
  /// saved first, exactly as it stood, so loading loses nothing.
  void resume(const Loaded& loaded, State& state) {
    // Whatever can run out of memory comes before the slot changes.
    const auto next = std::make_unique<State>(loaded.state<State>());
    auto old = std::make_shared<State>();
    Keeper::resume(loaded, &state);
    *old = std::move(state);
    state = std::move(*next);
    discard(std::move(old));
  }

  /// The same for a state that has no slot yet, such as a new game or a branch: call start() next.
  void replace(State& state, State next) {
    if (current()) static_cast<void>(finish(state));
    leave();
    discard(std::make_shared<State>(std::move(state)));
    state = std::move(next);
  }

  /// Resumes the newest slot, or starts one with `fresh` if there is none. Waits for the disk.
  Result<State> continue_or_start(std::string name, State fresh = {}) {
    return attempt([&] {
      const Result<Loaded> loaded = load_newest().get();
      if (!loaded && loaded.error().kind() == Error::Kind::not_found) {
        start({std::move(name)}, fresh).value();
      } else {
        leave();
        resume(*loaded, fresh);
      }
      return std::move(fresh);
    });
  }

  /// Call between ticks, with the game time that has passed. Takes a snapshot when one is due.
  void update(const State& state, AnyDuration elapsed, Moment moment = {}) {
    if (advance(elapsed.rounded, moment)) autosave(&state);
  }

  /// For a game that keeps its world in other objects: `capture` returns a State, and is called
  /// only when a snapshot is due. Still only the records that differ are written.
  template <std::invocable Capture>
  void update(Capture&& capture, AnyDuration elapsed, Moment moment = {}) {
    if (!advance(elapsed.rounded, moment)) return;
    const State& state = std::forward<Capture>(capture)();
    autosave(&state);
  }

  /// Saves a moment that is never pruned. Refused, with the reason, if the last update() was
  /// unsafe.
  Task<Checkpoint> bookmark(const State& state, std::string name = {}) {
    return Keeper::bookmark(&state, std::move(name));
  }

  /// Saves this exact state, safe or not. The task is ready once it is durable.
  Task<Checkpoint> save_now(const State& state) { return Keeper::save_now(&state, Copies::one); }

  /// Like save_now(), but into two files: call it to quit. The slot stays current, so
  /// after a failure the player can try again, play on, or save_elsewhere().
  Task<Checkpoint> finish(const State& state) { return Keeper::save_now(&state, Copies::two); }

  /// Saves `state` as a new slot in another folder of the player's choosing, and likewise every
  /// game that was left while its writes were failing. The last id is that of `state`.
  Task<std::vector<SlotId>> save_elsewhere(const State& state, Path folder, std::string name) {
    return Keeper::save_elsewhere(&state, std::move(folder), std::move(name));
  }
};

}  // namespace save
