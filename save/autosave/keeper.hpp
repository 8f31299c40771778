#pragma once

#include "save/autosave/schedule.hpp"
#include "save/autosave/slot_tasks.hpp"
#include "save/autosave/status.hpp"

namespace save {

namespace detail {
struct WriteRequest;
class SlotWriter;
}  // namespace detail

/// Autosaves the current slot: all of Saves that does not need the state's type.
///
/// Call it from one thread. No call touches the disk or waits for one that does, except Task::get()
/// and the destructor.
class Keeper : public SlotTasks {
 public:
  const std::optional<SlotId>& current() const { return playing_.slot; }
  Status status() const;

  /// What has been saved or has failed since the last call, in order.
  std::vector<Event> take_events();

  /// Saves at the next safe update(), whatever the intervals: for a quest step, a new level, or
  /// opening a menu. A mark is shown on the timeline.
  void save_soon(std::optional<Mark> mark = {});

  void set_write_interval(Duration interval) { intervals_.write = interval; }

  /// For a game that gives no Game::paint. When wants_picture() is true, about twice a minute,
  /// capture a small picture of the next frame and offer it.
  bool wants_picture() const;
  void offer_picture(Pixels pixels);

  /// Ends play in the current slot, if there is one. What waits is still written, and tried again
  /// if that fails. Call Saves::finish() first to keep the exact moment.
  void leave();

 protected:
  Keeper(Options options, std::shared_ptr<const Schema> schema);
  ~Keeper() { leave(); }

  // Saves describes these. Each takes its own snapshot of `state`.
  Result<SlotId> start(NewSlot slot, const void* state);
  void resume(const Loaded& loaded, const void* running);
  bool advance(Duration elapsed, Moment moment);  ///< Whether autosave() is to be called.
  void autosave(const void* state);
  Task<Checkpoint> bookmark(const void* state, std::string name);
  enum class Copies : std::uint8_t { one, two };
  Task<Checkpoint> save_now(const void* state, Copies copies);
  Task<std::vector<SlotId>> save_elsewhere(const void* state, Path folder, std::string name);
  void discard(AnyState garbage);

 private:
  /// All that ends when the slot is left.
  struct Playing {
    std::optional<SlotId> slot;
    Duration played_before{};  ///< By the slot, when it became current.
    std::string notice;
    std::string unsafe;
    detail::SaveSchedule schedule;
    std::shared_ptr<const Pixels> picture;
    std::optional<Duration> pictured_at;
    std::uint64_t snapshots = 0;
    std::chrono::nanoseconds snapshot_time{};
  };

  void enter(std::unique_ptr<detail::SlotWriter> writer, std::string name, Duration played);

  /// Copies the state into `request` and hands that to the writer's thread.
  void submit(const void* state, detail::WriteRequest request, bool show_icon = false);

  detail::SaveSchedule::Intervals intervals_;
  Playing playing_;
};

}  // namespace save
