#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "save/os/system.hpp"

namespace save::detail {

/// Runs jobs in order on a thread of its own, and destroys them there. Finishes them before it
/// goes.
class JobThread {
 public:
  void post(std::move_only_function<void()> job) {
    {
      const std::lock_guard lock(mutex_);
      jobs_.push_back(std::move(job));
    }
    posted_.notify_one();
  }

 private:
  void run(const std::stop_token& stop) {
    run_in_background();
    while (true) {
      std::unique_lock lock(mutex_);
      if (!posted_.wait(lock, stop, [&] { return !jobs_.empty(); })) return;
      std::move_only_function<void()> job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any posted_;
  std::deque<std::move_only_function<void()>> jobs_;
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace save::detail
