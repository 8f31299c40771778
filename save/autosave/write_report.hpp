#pragma once

#include <deque>
#include <vector>

#include "save/autosave/status.hpp"

namespace save::detail {

/// What the game is told about writes: totals, events, and when to show the icon.
class WriteReport {
 public:
  using Clock = std::chrono::steady_clock;

  void show_icon() { icon_until_ = Clock::now() + icon_time; }
  void forget_last_saved() { last_saved_.reset(); }

  void write_began() { writing_since_ = Clock::now(); }
  void write_ended(std::uint64_t bytes);
  void saved(const SlotId& slot, const Checkpoint& checkpoint, bool is_current_slot);
  void failed(const SlotId& slot, const Error& error) { add_event({slot, error}); }

  void fill_in(Status& status) const;
  std::vector<Event> take_events();

 private:
  static constexpr auto icon_time = std::chrono::seconds(1);
  static constexpr auto slow_write = std::chrono::milliseconds(400);

  void add_event(Event event);

  std::deque<Event> events_;
  std::optional<Checkpoint> last_saved_;
  std::uint64_t checkpoints_ = 0;
  std::uint64_t bytes_written_ = 0;
  std::chrono::nanoseconds write_time_{};
  std::optional<Clock::time_point> writing_since_;
  Clock::time_point icon_until_;
};

}  // namespace save::detail
