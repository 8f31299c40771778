#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <optional>

#include "save/base/result.hpp"
#include "save/os/job_thread.hpp"

namespace save::detail {

/// Shares a stream of jobs with a second thread, and hands their results on in order, on the
/// caller's. Work that is over in a few jobs starts no thread.
template <class T>
class Pipeline {
 public:
  explicit Pipeline(std::function<void(T)> take) : take_(std::move(take)) {}

  /// This and finish() throw what a job or `take` throws.
  void add(std::move_only_function<T()> job, bool is_large) {
    if (!is_large && results_.empty()) return take_(job());
    if (!helper_) if_possible([&] { helper_.emplace(); });
    const auto task = std::make_shared<std::packaged_task<T()>>(std::move(job));
    results_.push_back(task->get_future());
    if (!helper_ || helpers_jobs_ >= most_for_helper) {
      (*task)();
    } else {
      ++helpers_jobs_;
      helper_->post([this, task] { (*task)(), --helpers_jobs_; });
    }
    while (results_.size() > most_ahead || (!results_.empty() && is_ready(results_.front())))
      take_next();
  }

  void finish() {
    while (!results_.empty()) take_next();
  }

 private:
  static constexpr int most_for_helper = 2;
  static constexpr std::size_t most_ahead = 8;

  static bool is_ready(const std::future<T>& result) {
    return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  void take_next() {
    std::future<T> result = std::move(results_.front());
    results_.pop_front();
    take_(result.get());
  }

  std::function<void(T)> take_;
  std::deque<std::future<T>> results_;
  std::atomic<int> helpers_jobs_ = 0;
  std::optional<JobThread> helper_;
};

}  // namespace save::detail
