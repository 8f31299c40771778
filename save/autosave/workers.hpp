#pragma once

#include "save/autosave/options.hpp"
#include "save/autosave/task.hpp"
#include "save/autosave/writer_thread.hpp"
#include "save/os/job_thread.hpp"
#include "save/slots/store.hpp"

namespace save::detail {

/// A Store and the threads that use it. Readers are destroyed first, since they wait for the
/// writer.
struct Workers {
  Workers(Options chosen, std::shared_ptr<const Schema> schema)
      : options(std::move(chosen)),
        store(options.folder, std::move(schema), options.files, options.clock),
        writer(options.retry_interval) {}
  ~Workers() { is_closing = true; }

  /// Runs work(on_progress), which gives a Result, on the writer's thread.
  template <class Work>
  auto change(Work work) {
    std::promise<std::invoke_result_t<Work, OnProgress>> answer;
    const auto progress = std::make_shared<std::atomic<double>>();
    Task task(answer.get_future().share(), progress);
    writer.post([answer = std::move(answer), work = std::move(work), progress] mutable {
      answer.set_value(attempt([&] { return *work([&](double part) { *progress = part; }); }));
    });
    return task;
  }

  /// The same on `reader`, once the writer has caught up, for as long as someone holds the task.
  template <class Work>
  auto read(JobThread& reader, Work work) {
    std::promise<std::invoke_result_t<Work, OnProgress>> answer;
    const auto progress = std::make_shared<std::atomic<double>>();
    Task task(answer.get_future().share(), progress);
    std::promise<void> caught_up;
    std::future<void> turn = caught_up.get_future();
    writer.post([caught_up = std::move(caught_up)] mutable { caught_up.set_value(); });
    reader.post([this, answer = std::move(answer), work = std::move(work),
                 wanted = std::weak_ptr(progress), turn = std::move(turn)] mutable {
      turn.wait();
      answer.set_value(attempt([&] {
        const OnProgress on_progress = [&](double part) {
          const auto watcher = wanted.lock();
          if (watcher == nullptr || is_closing) throw_refused("The task was given up.");
          *watcher = part;
        };
        on_progress(0);
        auto value = *work(on_progress);
        if constexpr (std::same_as<decltype(value), Loaded>)
          value.any_state = janitor.adopt(std::move(value.any_state));
        return value;
      }));
    });
    return task;
  }

  Options options;
  Store store;
  std::atomic<bool> is_closing = false;
  Janitor janitor;
  WriterThread writer;
  JobThread decoder;  ///< Whole states, which can take long.
  JobThread browser;  ///< Lists and thumbnails, which must not queue behind those.
};

}  // namespace save::detail
