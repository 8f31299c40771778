#pragma once

#include <future>
#include <list>

#include "save/autosave/janitor.hpp"
#include "save/autosave/last_valid.hpp"

namespace save::detail {

struct WriteRequest {
  Snapshot snapshot;   ///< With no state, only bookmarks and `twice` are left to do.
  bool due = true;     ///< An autosave waits until the write interval has passed.
  bool twice = false;  ///< Ends with two intact files.
  std::optional<std::promise<Result<Checkpoint>>> reply;  ///< Told how the first try went.
  std::uint64_t serial = 0;

  void answer(const Result<Checkpoint>& outcome) {
    if (reply) reply->set_value(outcome);
    reply.reset();
  }
};

/// A game that has not reached the disk. Its play time is the whole playthrough's.
struct UnsavedGame {
  std::string name;
  Snapshot snapshot;
};

/// What waits to be written in one slot, and how its writes stand. The caller guards every call
/// with one mutex, except write() and writer(), which are for the writer's thread alone.
class SlotQueue {
 public:
  using Clock = std::chrono::steady_clock;

  SlotQueue(std::unique_ptr<SlotWriter> writer, std::string name, Duration played_before,
            const Schema& schema, Janitor& janitor);

  const SlotId& slot() const { return writer_->id(); }
  SlotWriter& writer() { return *writer_; }

  /// Replaces a waiting snapshot, unless that is a bookmark or someone waits to hear of it.
  void push(WriteRequest request);
  void make_last_due();

  /// No more will come. The last state is then stored twice.
  void close();
  bool is_closed() const { return is_closed_; }

  std::size_t size() const { return requests_.size(); }
  const std::optional<Error>& failure() const { return failure_; }
  std::optional<UnsavedGame> newest_unsaved() const;

  /// When the first request may be tried. Nothing if none is due.
  std::optional<Clock::time_point> next_try() const;
  void retry_now() { retry_at_ = {}; }
  void answer_all(const Error& error);

  // One try at the first request is these three calls.
  WriteRequest& begin_write();
  Result<> write(WriteRequest& request);

  /// Returns whether it was a failure of a new kind. Any but a refusal is tried again.
  bool end_write(const Result<>& outcome, Clock::time_point retry_at);

 private:
  void commit(const WriteRequest& request);
  void replace_previous(std::list<WriteRequest>::iterator newer);

  std::unique_ptr<SlotWriter> writer_;
  std::string name_;
  Duration played_before_;
  const Schema& schema_;
  Janitor& janitor_;
  std::shared_ptr<LastValidSnapshot> last_valid_ = std::make_shared<LastValidSnapshot>();

  std::list<WriteRequest> requests_;
  std::uint64_t serial_ = 0;
  bool is_writing_ = false;  ///< The first request belongs to the writer's thread meanwhile.
  bool had_state_ = false;
  bool is_closed_ = false;
  std::optional<Error> failure_;
  Clock::time_point retry_at_;
};

}  // namespace save::detail
