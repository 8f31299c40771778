#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <memory>

#include "save/base/result.hpp"

namespace save {

/// The answer to work on another thread. Poll ready() each frame, or get() to wait.
///
/// Copies share one answer. When the last is dropped, work that only reads is given up; work that
/// changes something is still done.
template <class T = std::monostate>
class [[nodiscard]] Task {
 public:
  using Progress = std::atomic<double>;

  Task(std::shared_future<Result<T>> answer, std::shared_ptr<Progress> progress)
      : answer_(std::move(answer)), progress_(std::move(progress)) {}

  bool ready() const {
    return answer_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  /// From 0 to 1.
  double progress() const { return progress_->load(std::memory_order_relaxed); }

  /// Waits until it is ready.
  const Result<T>& get() const& { return answer_.get(); }
  Result<T> get() && { return answer_.get(); }

 private:
  std::shared_future<Result<T>> answer_;
  std::shared_ptr<Progress> progress_;
};

}  // namespace save
