#pragma once

#include "save/autosave/keeper.hpp"
#include "save/autosave/writer_thread.hpp"
#include "save/os/job_thread.hpp"

namespace save {

/// The threads behind a Keeper. Readers are destroyed first, since they wait for the writer.
struct Keeper::Workers {
  Workers(Options chosen, const std::shared_ptr<const Schema>& described)
      : options(std::move(chosen)),
        schema(described),
        store(options.folder, described, options.files, options.clock),
        writer(options.retry_interval, described) {}

  /// Runs work(on_progress) on the writer's thread.
  template <class T, class Work>
  Task<T> change(const Work& work) {
    const auto answer = std::make_shared<std::promise<Result<T>>>();
    const auto progress = std::make_shared<std::atomic<double>>();
    Task<T> task(answer->get_future(), progress);
    writer.post([=] { answer->set_value(work([&](double part) { *progress = part; })); });
    return task;
  }

  /// Runs work(on_progress) on `reader`, for as long as someone holds the task.
  template <class T, class Work>
  Task<T> read(detail::JobThread& reader, Work work) {
    const auto answer = std::make_shared<std::promise<Result<T>>>();
    const auto progress = std::make_shared<std::atomic<double>>();
    Task<T> task(answer->get_future(), progress);
    const auto caught_up = std::make_shared<std::promise<void>>();
    writer.post([caught_up] { caught_up->set_value(); });
    reader.post([this, answer, work, wanted = std::weak_ptr(progress),
                 turn = caught_up->get_future().share()] {
      const OnProgress on_progress = [&](double part) {
        const auto watcher = wanted.lock();
        if (watcher == nullptr || closing)
          throw Error(Error::Kind::refused, "The task was given up.");
        *watcher = part;
      };
      turn.wait();
      answer->set_value(attempt([&] {
        on_progress(0);
        T value = work(on_progress).value();
        if constexpr (std::same_as<T, Loaded>)
          value.any_state = writer.janitor().adopt(std::move(value.any_state));
        return value;
      }));
    });
    return task;
  }

  Options options;
  std::shared_ptr<const Schema> schema;
  Store store;
  std::atomic<bool> closing = false;
  detail::WriterThread writer;
  detail::JobThread decoder;  ///< Whole states, which can take long.
  detail::JobThread browser;  ///< Lists and thumbnails, which must not queue behind those.
};

/// When the current slot last had a snapshot and a write, and what the next one carries.
struct Keeper::Rhythm {
  Duration played_before{};  ///< By the slot, when it became current.
  std::string notice;
  Duration played{};
  Duration idle{};
  Duration since_snapshot{};
  Duration since_write{};
  Duration played_at_snapshot{};
  bool changed = false;  ///< The player has done something since the last snapshot.
  bool urgent = false;
  bool held = false;  ///< A snapshot waits for the write interval.
  std::string unsafe;
  std::vector<Mark> marks;

  std::shared_ptr<const Pixels> picture;
  std::optional<Duration> pictured_at;

  std::uint64_t snapshots = 0;
  std::chrono::nanoseconds snapshot_time{};

  detail::Snapshot take(const Schema& schema, const void* state);
};

}  // namespace save
