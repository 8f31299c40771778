#include "save/autosave/janitor.hpp"

#include <future>

#include "save/os/job_thread.hpp"

namespace save::detail {

/// Shared with adopted states. Once the thread is gone, a job is dropped where it was posted.
struct Janitor::Post {
  void send(std::function<void()> job) {
    const std::lock_guard lock(mutex);
    if (thread != nullptr) thread->post(std::move(job));
  }

  std::mutex mutex;
  std::unique_ptr<JobThread> thread = std::make_unique<JobThread>();
  std::atomic<int> backlog = 0;
};

Janitor::Janitor() : post_(std::make_shared<Post>()) {}

Janitor::~Janitor() {
  std::unique_lock lock(post_->mutex);
  const auto thread = std::move(post_->thread);
  lock.unlock();
}

void Janitor::discard(std::shared_ptr<const void> garbage) {
  post_->send([garbage = std::move(garbage)] {});
}

AnyState Janitor::adopt(AnyState state) {
  const void* address = state.get();
  return {address, [post = post_, state = std::move(state)](const void*) mutable {
            post->send([garbage = std::move(state)] {});
          }};
}

void Janitor::tend(std::function<void()> job) {
  constexpr int most_waiting = 64;
  ++post_->backlog;
  post_->send([&backlog = post_->backlog, job = std::move(job)] {
    if (--backlog < most_waiting) static_cast<void>(attempt(job));
  });
}

void Janitor::catch_up() {
  const auto done = std::make_shared<std::promise<void>>();
  post_->send([done] { done->set_value(); });
  done->get_future().wait();
}

}  // namespace save::detail
