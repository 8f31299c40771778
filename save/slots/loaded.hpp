#pragma once

#include <memory>
#include <mutex>

#include "save/base/checkpoint.hpp"
#include "save/base/require.hpp"
#include "save/codec/schema.hpp"
#include "save/os/file_system.hpp"

namespace save {

/// Keeps a slot from other copies of the game between a load and the play that follows it.
class Reservation {
 public:
  explicit Reservation(std::shared_ptr<FileSystem::Lock> lock) : lock_(std::move(lock)) {}

  /// Called once the writer has the lock, so that a Loaded which is kept does not keep the slot.
  void end() {
    const std::lock_guard guard(mutex_);
    lock_.reset();
  }

 private:
  std::mutex mutex_;
  std::shared_ptr<FileSystem::Lock> lock_;
};

/// A decoded and validated moment of a slot. Nothing on disk has changed to get it.
struct Loaded {
  Slot slot;
  Checkpoint checkpoint;
  bool chosen = false;  ///< Asked for by its id, which settles a divergence in its favour.
  std::shared_ptr<const Schema> schema;
  AnyState any_state;
  std::shared_ptr<Reservation> reservation;  ///< Null if the slot was only read.

  template <class State>
  const State& state() const {
    detail::require(*schema->type == typeid(State),
                    "this is not the type of state that was loaded");
    return *static_cast<const State*>(any_state.get());
  }
};

}  // namespace save
