#include "save/autosave/schedule.hpp"

#include <algorithm>
#include <utility>

namespace save::detail {
namespace {

constexpr Duration play_time_runs_on = std::chrono::seconds(20);

/// Leaves a little of the minute for the write.
constexpr Duration idle_interval = std::chrono::seconds(58);

}  // namespace

SaveSchedule::Action SaveSchedule::advance(Duration elapsed, Moment moment, Intervals intervals) {
  since_active_ = moment.active ? Duration() : since_active_ + elapsed;
  if (since_active_ < play_time_runs_on) played_ += elapsed;
  since_snapshot_ += elapsed;
  since_write_ += elapsed;
  player_acted_ = player_acted_ || moment.active;

  const bool is_wanted = is_hurried_ || (player_acted_ ? since_snapshot_ >= intervals.snapshot
                                                       : since_snapshot_ >= idle_interval);
  if (is_wanted && moment.unsafe.empty()) return Action::take_snapshot;
  if (!holds_snapshot_ || since_write_ < intervals.write) return Action::none;
  holds_snapshot_ = false;
  since_write_ = {};
  return Action::write_held;
}

void SaveSchedule::hurry(std::optional<Mark> mark) {
  is_hurried_ = true;
  if (mark) marks_.push_back(*std::move(mark));
}

SaveSchedule::Occasion SaveSchedule::snapshot_taken(bool asked_for, Intervals intervals) {
  const bool is_routine = !asked_for && !is_hurried_;
  Occasion occasion{.marks = std::exchange(marks_, {}),
                    .is_event = is_hurried_,
                    .is_due = !is_routine || !player_acted_ || since_write_ >= intervals.write,
                    .is_idle = is_routine && !player_acted_};
  holds_snapshot_ = !occasion.is_due;
  if (occasion.is_due && !asked_for) since_write_ = {};
  since_snapshot_ = {};
  player_acted_ = is_hurried_ = false;
  return occasion;
}

}  // namespace save::detail
