#include "save/autosave/write_report.hpp"

#include <algorithm>
#include <ranges>

namespace save::detail {

void WriteReport::write_ended(std::uint64_t bytes) {
  const Clock::time_point began = *std::exchange(writing_since_, std::nullopt);
  const Clock::time_point now = Clock::now();
  // An icon that a slow write has brought up stays long enough not to flicker.
  if (now - began > slow_write)
    icon_until_ = std::max({icon_until_, now, began + slow_write + icon_time});
  if (bytes != 0) write_time_ = now - began;
  bytes_written_ += bytes;
}

void WriteReport::saved(const SlotId& slot, const Checkpoint& checkpoint, bool is_current_slot) {
  ++checkpoints_;
  if (is_current_slot) last_saved_ = checkpoint;
  add_event({slot, checkpoint});
}

void WriteReport::add_event(Event event) {
  constexpr std::size_t most_events = 4096;
  if (events_.size() == most_events) events_.pop_front();
  events_.push_back(std::move(event));
}

void WriteReport::fill_in(Status& status) const {
  const Clock::time_point now = Clock::now();
  status.writing = writing_since_.has_value();
  status.show_icon = now < icon_until_ || (writing_since_ && now - *writing_since_ > slow_write);
  status.last_saved = last_saved_;
  status.checkpoints = checkpoints_;
  status.bytes_written = bytes_written_;
  status.write_time = write_time_;
}

std::vector<Event> WriteReport::take_events() {
  auto taken = events_ | std::views::as_rvalue | std::ranges::to<std::vector>();
  events_.clear();
  return taken;
}

}  // namespace save::detail
