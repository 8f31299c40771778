#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/app/library.hpp"
#include "game/app/milestones.hpp"
#include "game/app/timings.hpp"
#include "game/play/rewinder.hpp"
#include "save/saves.hpp"

namespace game::app {

/// Something to tell the player.
struct Notice {
  std::string text;
  bool is_warning = false;
};

/// The game that is being played and its saving, with or without a window.
class Session {
 public:
  Session(const Options& options, const Library& library, Timings& timings,
          std::shared_ptr<save::FileSystem> files);

  /// Otherwise the title screen is up, and state() is that of the last game.
  bool is_playing() const { return playing_; }
  const State& state() const { return state_; }
  Rewinder& rewinder() { return rewinder_; }
  const Rewinder& rewinder() const { return rewinder_; }
  save::Saves<State>& saves() { return saves_; }

  // Of the game that is being played, or of the last.
  const std::optional<save::SlotId>& last_slot() const { return slot_; }
  const std::string& name() const { return name_; }

  // Each of these three first saves the game that is running.

  /// Plays `state` in a new slot, or in none. Throws if the name is too long.
  void start(State state, const std::optional<save::NewSlot>& slot);
  /// Plays on in the loaded slot. In test mode only the slot that is already current is kept.
  void resume(const save::Loaded& loaded);
  /// Plays on from a loaded moment in a new slot, or in none.
  void branch(const save::Loaded& loaded, const std::optional<save::NewSlot>& slot);

  /// Ends play. What has not been saved by now is not.
  void stop();

  /// Reports a load, and returns its state fitted to the content.
  State take_state(const save::Loaded& loaded);
  /// Call after the content has changed.
  void fit_to_content();

  /// After a load the world stands still until the player does something.
  void wait_for_player() { waiting_ = options_.is_attended(); }
  bool is_waiting() const { return waiting_; }
  Outcome tick(Input input);

  /// The state before the last tick, for drawing between the two. Null without a window.
  const State* previous() const { return previous_ ? &*previous_ : nullptr; }

  void set_write_interval(save::Duration interval);

  /// For opening a menu. If it is not safe, it happens as soon as it is.
  void save_soon();
  void bookmark(std::string name);
  /// "Can't save during a fight.", or nothing.
  std::optional<std::string> obstacle_to_saving() const;

  /// Call in each frame: passes on what the writer has done.
  void poll();
  std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }
  void notify(std::string text, bool is_warning = false);

 private:
  void report_load(const save::Loaded& loaded);
  void fit(State& state);
  void begin_play(const std::string& name);
  void forget_the_past();
  void follow_rewind();
  void tell_keeper(save::Duration elapsed, bool acted);

  const Options& options_;
  const Library& library_;
  Timings& timings_;
  State state_;
  std::optional<State> previous_;
  Rewinder rewinder_{state_};
  /// Where the rewind under way began, until it has gone far enough for that to be worth saving.
  std::optional<State> rewound_from_;
  MilestoneMarks marks_;
  save::Saves<State> saves_;
  std::optional<save::SlotId> slot_;
  std::string name_;
  bool playing_ = false;
  bool waiting_ = false;
  bool quest_step_unsaved_ = false;
  ModNames mods_in_play_;
  std::optional<save::Task<save::Checkpoint>> bookmarking_;
  std::vector<Notice> notices_;
};

/// What to say about a save's missing mods. Empty if there are none.
std::string missing_mods_notice(const save::Summary& summary, const mods::Loaded& assets);

}  // namespace game::app
