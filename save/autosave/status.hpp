#pragma once

// What a game learns about its own saving, without waiting.

#include <optional>
#include <string>

#include "save/base/checkpoint.hpp"
#include "save/base/result.hpp"

namespace save {

/// How saving stands. A game needs only `notice`, `show_icon` and `failure`; the rest is for an
/// overlay.
struct Status {
  std::optional<SlotId> slot;  ///< The current slot. With none, nothing is copied or written.

  /// What recovery did when this slot was loaded, or empty. Show it once.
  std::string notice;

  /// For a second after an event is saved, and while a write is slow. Routine saves never set it.
  bool show_icon = false;

  /// Why the last write failed or was refused, until one succeeds. Keep it on screen.
  std::optional<Error> failure;
  std::optional<SlotId> failing_slot;  ///< Whose failure it is: perhaps a slot that was left.

  std::string held_back;    ///< The game's reason why it is not safe to save now, or empty.
  Duration unsaved{};       ///< Game time since the last snapshot.
  std::size_t waiting = 0;  ///< Snapshots in memory that are not yet on disk.
  bool writing = false;

  std::optional<Checkpoint> last_saved;  ///< In the current slot, or in the one that was left last.
  std::uint64_t snapshots = 0;
  std::uint64_t checkpoints = 0;
  std::uint64_t bytes_written = 0;
  std::chrono::nanoseconds snapshot_time{};  ///< Of the last one, on the main thread.
  std::chrono::nanoseconds write_time{};  ///< Of the last one, from the worker's start to durable.
};

/// A checkpoint that has become durable, or a write that failed.
struct Event {
  SlotId slot;
  Result<Checkpoint> outcome;
};

}  // namespace save
