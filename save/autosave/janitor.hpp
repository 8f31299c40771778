#pragma once

#include <functional>
#include <memory>

#include "save/codec/schema.hpp"

namespace save::detail {

/// The thread that frees what is too large for the game's, even while the writer is stuck.
class Janitor {
 public:
  Janitor();
  ~Janitor();

  void discard(std::shared_ptr<const void> garbage);

  /// The same state, freed here whichever thread lets go of it last. It may outlive the janitor.
  AnyState adopt(AnyState state);

  /// Runs a job and frees what it holds. A job that would wait behind many others is only freed.
  void run_unless_behind(std::move_only_function<void()> job);

  /// Whether so many such jobs wait that no more should be made.
  bool is_overloaded() const;

  /// Waits until all that it has been given is done.
  void catch_up();

 private:
  struct Inbox;
  std::shared_ptr<Inbox> inbox_;
};

}  // namespace save::detail
