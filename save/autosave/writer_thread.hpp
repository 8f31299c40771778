#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <thread>

#include "save/autosave/janitor.hpp"
#include "save/autosave/status.hpp"
#include "save/autosave/understudy.hpp"
#include "save/slots/slot_writer.hpp"

namespace save::detail {

/// The one thread that changes the disk, and the snapshots that wait for it.
///
/// Its mutex guards only these queues. It is never held during I/O, encoding, or freeing a state.
class WriterThread {
 public:
  using Clock = std::chrono::steady_clock;

  struct Request {
    Snapshot snapshot;       ///< With no state, only bookmarks and `twice` are left to do.
    bool due = true;         ///< An autosave waits until the write interval has passed.
    bool announced = false;  ///< Shows the icon.
    bool twice = false;      ///< Ends with two intact files.
    std::shared_ptr<std::promise<Result<Checkpoint>>> reply;  ///< Told how the first try went.
    std::uint64_t serial = 0;
  };

  /// A game that has not reached the disk. Its play time is the whole playthrough's.
  struct Unsaved {
    std::string name;
    Snapshot snapshot;
  };

  WriterThread(Duration retry_interval, std::shared_ptr<const Schema> schema);

  /// Tries once more to write everything that waits.
  ~WriterThread();

  /// Later requests go to this writer. The one before it must have been closed.
  void open(std::unique_ptr<SlotWriter> writer, std::string name, Duration played_before);

  /// Lets the current writer go once it has stored its last state twice.
  void close();

  /// Replaces a waiting snapshot, unless that is a bookmark or someone waits to hear of it.
  void submit(Request request);

  /// The write interval has passed.
  void release();

  /// Runs after all that was submitted before has been tried.
  void post(std::function<void()> chore);

  /// For a chore: the newest state that still waits in each slot that was left.
  std::vector<Unsaved> stranded() const;

  Janitor& janitor() { return janitor_; }

  void fill_in(Status& status) const;
  std::vector<Event> take_events();

 private:
  /// One writer and what waits for it. A slot that keeps failing holds up no other.
  struct Sitting {
    SlotId slot;
    std::string name;
    Duration played_before;
    std::unique_ptr<SlotWriter> writer;
    std::deque<Request> queue;
    std::optional<Error> failure;
    Clock::time_point retry_at;
    bool closed = false;
    std::shared_ptr<Understudy> understudy = std::make_shared<Understudy>();
  };
  using Lock = std::unique_lock<std::mutex>;

  void run();
  bool write_some(Lock& lock);
  void write_next(Sitting& sitting, Lock& lock);
  void write(const Sitting& sitting, Request& request);
  void commit(const Sitting& sitting, const Request& request);
  void enqueue(Sitting& sitting, Request request);
  void report(const Sitting& sitting, Result<Checkpoint> outcome);
  std::optional<Clock::time_point> next_retry() const;

  Duration retry_interval_;
  std::shared_ptr<const Schema> schema_;
  Janitor janitor_;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::list<Sitting> sittings_;  ///< Oldest first. The last is current unless it is closed.
  std::deque<std::function<void()>> chores_;
  std::deque<Event> events_;
  Status totals_;
  Clock::time_point write_began_;
  Clock::time_point icon_until_;
  std::uint64_t serial_ = 0;
  bool watching_ = false;
  bool stopping_ = false;

  std::thread thread_{[this] { run(); }};
};

}  // namespace save::detail
