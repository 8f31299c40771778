#pragma once

#include <mutex>
#include <optional>

#include "save/slots/slot_writer.hpp"

namespace save::detail {

/// The latest valid snapshot that a newer one replaced before it was written. It is written after
/// all if the newer one is refused. For any thread but the game's. Serials rise with each snapshot.
class LastValidSnapshot {
 public:
  void offer(const Schema& schema, std::uint64_t serial, const Snapshot& snapshot) {
    if (!schema.broken_invariant(snapshot.state.get(), latest_state().get()))
      replace(serial, snapshot, true);
  }

  void note_written(std::uint64_t serial, const Snapshot& snapshot) {
    replace(serial, snapshot, false);
  }

  std::optional<Snapshot> unwritten_before(std::uint64_t serial) {
    const std::lock_guard lock(mutex_);
    return is_unwritten_ && serial_ < serial ? std::optional(snapshot_) : std::nullopt;
  }

 private:
  AnyState latest_state() {
    const std::lock_guard lock(mutex_);
    return snapshot_.state;
  }

  void replace(std::uint64_t serial, Snapshot snapshot, bool is_unwritten) {
    const std::lock_guard lock(mutex_);
    if (serial < serial_) return;
    serial_ = serial;
    is_unwritten_ = is_unwritten;
    std::swap(snapshot_, snapshot);
  }

  std::mutex mutex_;
  std::uint64_t serial_ = 0;
  Snapshot snapshot_;
  bool is_unwritten_ = false;
};

}  // namespace save::detail
