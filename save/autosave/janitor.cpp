#include "save/autosave/janitor.hpp"

#include <future>

#include "save/base/result.hpp"
#include "save/os/job_thread.hpp"

namespace save::detail {

/// Shared with adopted states. Once the thread is gone, a job is dropped where it was posted.
struct Janitor::Inbox {
  void send(std::move_only_function<void()> job) {
    const std::lock_guard lock(mutex);
    if (thread != nullptr) thread->post(std::move(job));
  }

  std::mutex mutex;
  std::unique_ptr<JobThread> thread = std::make_unique<JobThread>();
  std::atomic<int> backlog = 0;
};

Janitor::Janitor() : inbox_(std::make_shared<Inbox>()) {}

Janitor::~Janitor() {
  std::unique_lock lock(inbox_->mutex);
  const auto thread = std::move(inbox_->thread);
  lock.unlock();
}

void Janitor::discard(std::shared_ptr<const void> garbage) {
  inbox_->send([garbage = std::move(garbage)] {});
}

AnyState Janitor::adopt(AnyState state) {
  const void* address = state.get();
  return {address, [inbox = inbox_, state = std::move(state)](const void*) mutable {
            inbox->send([garbage = std::move(state)] {});
          }};
}

bool Janitor::is_overloaded() const {
  constexpr int most_waiting = 256;
  return inbox_->backlog >= most_waiting;
}

void Janitor::run_unless_behind(std::move_only_function<void()> job) {
  constexpr int most_waiting = 64;
  ++inbox_->backlog;
  inbox_->send([&backlog = inbox_->backlog, job = std::move(job)] mutable {
    if (--backlog < most_waiting) if_possible(job);
  });
}

void Janitor::catch_up() {
  const auto done = std::make_shared<std::promise<void>>();
  inbox_->send([done] { done->set_value(); });
  done->get_future().wait();
}

}  // namespace save::detail
