#pragma once

#include <mutex>
#include <optional>

#include "save/slots/slot_writer.hpp"

namespace save::detail {

/// The latest valid snapshot that a newer one replaced before it was written. It is written after
/// all if the newer one is refused. For any thread but the game's. Serials rise with each snapshot.
class Understudy {
 public:
  void offer(const Schema& schema, std::uint64_t serial, const Snapshot& snapshot) {
    if (schema.validate && schema.validate(snapshot.state.get())) return;
    replace(serial, snapshot);
  }

  /// Everything up to this serial has been written.
  void dismiss(std::uint64_t serial) { replace(serial, std::nullopt); }

  std::optional<Snapshot> before(std::uint64_t serial) {
    const std::lock_guard lock(mutex_);
    return serial_ < serial ? snapshot_ : std::nullopt;
  }

 private:
  void replace(std::uint64_t serial, std::optional<Snapshot> snapshot) {
    const std::lock_guard lock(mutex_);
    if (serial < serial_) return;
    serial_ = serial;
    snapshot_.swap(snapshot);
  }

  std::mutex mutex_;
  std::uint64_t serial_ = 0;
  std::optional<Snapshot> snapshot_;
};

}  // namespace save::detail
