#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "save/autosave/slot_queue.hpp"
#include "save/autosave/write_report.hpp"

namespace save::detail {

/// The one thread that changes the disk. It gives each slot's queue its turn, and then runs jobs.
///
/// Its mutex is never held during I/O, encoding, or freeing a state.
class WriterThread {
 public:
  explicit WriterThread(Duration retry_interval) : retry_interval_(retry_interval) {}

  /// Tries once more to write everything that waits.
  ~WriterThread();

  /// Later requests go to this queue. The one before it must have been closed.
  void open(std::unique_ptr<SlotQueue> queue);
  void close();
  void submit(WriteRequest request, bool show_icon = false);

  /// The write interval has passed.
  void write_held();

  /// Runs after all that was submitted before has been tried.
  void post(std::move_only_function<void()> job);

  /// For a job: calls visit(queue) for each slot that was left and is not yet written, and gives up
  /// those for which it returns true.
  void visit_left(const std::function<bool(SlotQueue&)>& visit);

  void fill_in(Status& status) const;
  std::vector<Event> take_events();

 private:
  using Clock = SlotQueue::Clock;
  using Lock = std::unique_lock<std::mutex>;
  using Queues = std::list<std::unique_ptr<SlotQueue>>;

  void run();
  bool take_turns(Lock& lock);
  bool write_queues(Lock& lock);
  void write_first(SlotQueue& queue, Lock& lock);
  const SlotQueue* earlier_in_same_slot(const SlotQueue& queue) const;
  void wait_for_work(Lock& lock, Clock::time_point last_busy);

  Duration retry_interval_;
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  Queues queues_;  ///< Oldest first. The last is the current slot's unless it is closed.
  const SlotQueue* latest_opened_ = nullptr;
  std::deque<std::move_only_function<void()>> jobs_;
  WriteReport report_;
  bool is_polling_ = false;
  bool is_stopping_ = false;

  std::thread thread_{[this] { run(); }};
};

}  // namespace save::detail
