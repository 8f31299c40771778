#pragma once

#include <vector>

#include "save/autosave/options.hpp"

namespace save::detail {

/// When the current slot is to have a snapshot and a write. It only counts time.
class SaveSchedule {
 public:
  struct Intervals {
    Duration snapshot;
    Duration write;
  };

  enum class Action : std::uint8_t {
    none,
    take_snapshot,
    write_held,  ///< The write interval has passed for a snapshot that was taken earlier.
  };

  /// What goes with a snapshot.
  struct Occasion {
    std::vector<Mark> marks;
    bool is_event = false;
    bool is_due = false;  ///< Otherwise it is held until the write interval has passed.
    bool is_idle = false;
  };

  Action advance(Duration elapsed, Moment moment, Intervals intervals);

  /// The next safe moment is to be saved, whatever the intervals.
  void hurry(std::optional<Mark> mark);

  /// Call on taking a snapshot. One that is `asked_for` is due at once.
  Occasion snapshot_taken(bool asked_for, Intervals intervals);

  /// Stops a while after the player does, so that a night idle ages no history.
  Duration played() const { return played_; }
  Duration since_snapshot() const { return since_snapshot_; }

 private:
  Duration played_{};
  Duration since_active_{};
  Duration since_snapshot_{};
  Duration since_write_{};
  bool player_acted_ = false;  ///< Since the last snapshot.
  bool is_hurried_ = false;
  bool holds_snapshot_ = false;
  std::vector<Mark> marks_;
};

}  // namespace save::detail
