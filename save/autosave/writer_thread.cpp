#include "save/autosave/writer_thread.hpp"

#include "save/os/system.hpp"

namespace save::detail {
namespace {

auto without_lock(std::unique_lock<std::mutex>& lock, auto&& work) {
  struct Relock {
    std::unique_lock<std::mutex>& lock;
    ~Relock() { lock.lock(); }
  };
  lock.unlock();
  const Relock relock{lock};
  return work();
}

}  // namespace

WriterThread::~WriterThread() {
  {
    const Lock lock(mutex_);
    is_stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void WriterThread::open(std::unique_ptr<SlotQueue> queue) {
  const Lock lock(mutex_);
  latest_opened_ = queues_.emplace_back(std::move(queue)).get();
  report_.forget_last_saved();
}

void WriterThread::close() {
  Lock lock(mutex_);
  queues_.back()->close();
  lock.unlock();
  wake_.notify_one();
}

void WriterThread::submit(WriteRequest request, bool show_icon) {
  Lock lock(mutex_);
  const bool wake = show_icon || request.reply || (request.due && !is_polling_);
  if (show_icon) report_.show_icon();
  // Whoever waits for an answer wants a try now, on this slot and on any it has to wait for.
  if (request.reply) std::ranges::for_each(queues_, &SlotQueue::retry_now);
  queues_.back()->push(std::move(request));
  lock.unlock();
  if (wake) wake_.notify_one();
}

void WriterThread::write_held() {
  Lock lock(mutex_);
  queues_.back()->make_last_due();
  lock.unlock();
  wake_.notify_one();
}

void WriterThread::post(std::move_only_function<void()> job) {
  Lock lock(mutex_);
  jobs_.push_back(std::move(job));
  lock.unlock();
  wake_.notify_one();
}

// Only this thread changes a queue that is closed.
void WriterThread::visit_left(const std::function<bool(SlotQueue&)>& visit) {
  Queues given_up;
  Lock lock(mutex_);
  for (auto next = queues_.begin(); next != queues_.end() && (*next)->is_closed();) {
    const auto queue = next;
    const bool gives_up = without_lock(lock, [&] { return visit(**queue); });
    ++next;
    if (!gives_up) continue;
    (*queue)->answer_all({Error::Kind::refused, "The save was given up."});
    given_up.splice(given_up.end(), queues_, queue);
  }
}

void WriterThread::fill_in(Status& status) const {
  const Lock lock(mutex_);
  report_.fill_in(status);
  for (const auto& queue : queues_) {
    status.waiting += queue->size();
    if (!queue->failure()) continue;
    status.failure = queue->failure();
    status.failing_slot = queue->slot();
  }
}

std::vector<Event> WriterThread::take_events() {
  const Lock lock(mutex_);
  return report_.take_events();
}

void WriterThread::run() {
  run_in_background();
  Lock lock(mutex_);
  Clock::time_point last_busy;
  while (!is_stopping_) {
    if (take_turns(lock)) {
      last_busy = Clock::now();
    } else if (!is_stopping_) {
      wait_for_work(lock, last_busy);
    }
  }
  std::ranges::for_each(queues_, &SlotQueue::retry_now);
  retry_interval_ = std::chrono::hours(24);
  while (take_turns(lock)) {
  }
}

/// Returns whether it did anything.
bool WriterThread::take_turns(Lock& lock) try {
  std::size_t jobs = jobs_.size();
  const bool was_busy = write_queues(lock) || jobs != 0;
  for (; jobs > 0; --jobs) {
    auto job = std::move(jobs_.front());
    jobs_.pop_front();
    without_lock(lock, [&] { std::exchange(job, nullptr)(); });
  }
  return was_busy;
} catch (const std::bad_alloc&) {
  // A request stays in its queue until it is written, so nothing is lost by waiting for memory.
  wake_.wait_for(lock, std::chrono::milliseconds(50));
  return !is_stopping_;
}

/// Runs in one slot are written in order, and a slot that keeps failing holds up no other.
bool WriterThread::write_queues(Lock& lock) {
  bool wrote = false;
  for (auto at = queues_.begin(); at != queues_.end();) {
    SlotQueue& queue = **at;
    if (const SlotQueue* earlier = earlier_in_same_slot(queue)) {
      if (earlier->failure()) queue.answer_all(*earlier->failure());
      ++at;
      continue;
    }
    // A slot that is left meanwhile is finished first, so that Continue finds the one after it.
    for (auto left = std::ssize(queue); left > 0 || (queue.is_closed() && !queue.failure());
         --left) {
      if (const auto when = queue.next_try(); !when || Clock::now() < *when) break;
      write_first(queue, lock);
      wrote = true;
    }
    if (queue.is_closed() && queue.size() == 0) {
      auto finished = std::move(*at);
      at = queues_.erase(at);
      const bool was_last = at == queues_.end();
      without_lock(lock, [&] { finished.reset(); });
      if (was_last) at = queues_.begin();
      wrote = true;
    } else {
      ++at;
    }
  }
  return wrote;
}

void WriterThread::write_first(SlotQueue& queue, Lock& lock) {
  SlotWriter& writer = queue.writer();
  const std::uint64_t bytes_before = writer.bytes_written();
  const std::uint64_t commits_before = writer.commits();
  WriteRequest& request = queue.begin_write();
  report_.write_began();
  const Result<> outcome = without_lock(lock, [&] { return queue.write(request); });
  report_.write_ended(writer.bytes_written() - bytes_before);
  if (writer.commits() != commits_before)
    report_.saved(queue.slot(), *writer.last(), &queue == latest_opened_);
  if (queue.end_write(outcome, Clock::now() + retry_interval_))
    report_.failed(queue.slot(), *queue.failure());
  if (outcome) without_lock(lock, [&] { writer.tidy(); });
}

const SlotQueue* WriterThread::earlier_in_same_slot(const SlotQueue& queue) const {
  const auto first = std::ranges::find(queues_, queue.slot(), &SlotQueue::slot);
  return first->get() == &queue ? nullptr : first->get();
}

// Waking a sleeping thread costs the waker more than a snapshot does. So for a while after a write
// this one looks for the next by itself, and a game that saves every frame never has to wake it.
void WriterThread::wait_for_work(Lock& lock, Clock::time_point last_busy) {
  constexpr auto polling_time = std::chrono::milliseconds(40);
  constexpr auto polling_step = std::chrono::milliseconds(5);
  is_polling_ = Clock::now() - last_busy < polling_time;
  std::optional<Clock::time_point> soonest;
  if (is_polling_) soonest = Clock::now() + polling_step;
  for (const auto& queue : queues_) {
    if (const auto when = queue->next_try(); when && earlier_in_same_slot(*queue) == nullptr)
      soonest = std::min(*when, soonest.value_or(*when));
  }
  soonest ? static_cast<void>(wake_.wait_until(lock, *soonest)) : wake_.wait(lock);
}

}  // namespace save::detail
