#include "save/slots/retention.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace save::detail {
namespace {

std::uint64_t cap_for(std::span<const SaveSpan> saves, const Retention& retention) {
  constexpr std::uint64_t whole_states = 12;
  std::uint64_t cap = 32U << 20;
  for (const SaveSpan& save : saves) cap = std::max(cap, whole_states * save.first_length);
  return retention.bytes.value_or(cap);
}

class Planner {
 public:
  Planner(std::span<const SaveSpan> saves, Duration now)
      : saves_(saves), now_(now), undecided_(saves.size()), lengths_(saves.size()) {
    std::iota(undecided_.begin(), undecided_.end(), 0);
    std::ranges::sort(undecided_, std::greater(),
                      [&](std::size_t i) { return std::tuple(saves[i].to, saves[i].last, i); });
  }

  RetentionPlan plan(std::uint64_t cap) && {
    const std::uint64_t latest = keep_latest();
    drop_repeats();
    std::uint64_t total = latest;
    for (const std::size_t i : undecided_) {
      lengths_[i] = saves_[i].bookmarked_length;
      total += extra(i, saves_[i].active_length);
    }
    if (total <= cap) {
      for (const std::size_t i : undecided_) keep(i, saves_[i].active_length);
      return {std::move(lengths_)};
    }
    // A little more than need be goes, so that most new files set off no pruning.
    const std::uint64_t target = cap - cap / 8;
    room_ = target - std::min(target, latest);
    keep_left_behind();
    keep_recent();
    keep_distant();
    return {std::move(lengths_), total - cap};
  }

 private:
  /// What keeping this much of a save would add.
  std::uint64_t extra(std::size_t i, std::uint64_t length) const {
    return length - std::min(length, lengths_[i]);
  }

  void keep(std::size_t i, std::uint64_t length) {
    room_ -= std::min(room_, extra(i, length));
    lengths_[i] = std::max(lengths_[i], length);
  }

  /// Returns how much of them counts towards the cap.
  std::uint64_t keep_latest() {
    std::uint64_t counted = 0;
    auto latest = std::ranges::count_if(
        saves_, [&](const SaveSpan& it) { return it.holds_tip && it.to == now_; });
    std::vector<std::size_t> rest;
    for (const std::size_t i : undecided_) {
      if (saves_[i].holds_tip || (saves_[i].to <= now_ && ++latest <= 2)) {
        lengths_[i] = saves_[i].length;
        counted += saves_[i].active_length;
      } else {
        rest.push_back(i);
      }
    }
    undecided_ = std::move(rest);
    return counted;
  }

  /// Drops idle saves, and those whose checkpoints are all in another that stays.
  void drop_repeats() {
    std::vector<std::size_t> by_start(saves_.size());
    std::iota(by_start.begin(), by_start.end(), 0);
    std::ranges::sort(by_start, [&](std::size_t a, std::size_t b) {
      return std::tie(saves_[a].first, saves_[b].last, lengths_[b], a) <
             std::tie(saves_[b].first, saves_[a].last, lengths_[a], b);
    });
    std::vector<bool> is_needless(saves_.size());
    std::optional<CheckpointId> reach;
    for (const std::size_t i : by_start) {
      const SaveSpan& save = saves_[i];
      is_needless[i] = save.active_length == 0 || save.last <= reach;
      if (lengths_[i] != 0 || save.active_length == save.length)
        reach = std::max(reach, {save.last});
    }
    std::erase_if(undecided_, [&](std::size_t i) { return is_needless[i]; });
  }

  /// The furthest point first, so that many small steps back do not push out a large one.
  void keep_left_behind() {
    std::vector<std::size_t> left;
    std::ranges::copy_if(undecided_, std::back_inserter(left),
                         [&](std::size_t i) { return saves_[i].left_length != 0; });
    if (left.empty()) return;
    const auto furthest =
        std::ranges::max_element(left, {}, [&](std::size_t i) { return saves_[i].left_at_tick; });
    std::rotate(left.begin(), furthest, furthest + 1);
    const std::uint64_t for_others = room_ - room_ / 3;
    for (const std::size_t i : left) {
      if (extra(i, saves_[i].left_length) + (i == left.front() ? 0 : for_others) <= room_)
        keep(i, saves_[i].left_length);
    }
  }

  /// Leaves the distant past half of the room, or as much of that as its first frames need.
  void keep_recent() {
    const std::uint64_t half = room_ / 2;
    std::uint64_t first_frames = 0;
    for (const std::size_t i : undecided_) first_frames += extra(i, saves_[i].first_length);
    std::vector<std::size_t> rest;
    bool has_room = true;
    for (const std::size_t i : undecided_) {
      const std::uint64_t of_others = first_frames - extra(i, saves_[i].first_length);
      const bool is_on_this_line = saves_[i].to <= now_;
      if (is_on_this_line)
        has_room =
            has_room && extra(i, saves_[i].active_length) + std::min(of_others, half) <= room_;
      if (is_on_this_line && has_room) {
        keep(i, saves_[i].active_length);
        first_frames = of_others;
      } else {
        rest.push_back(i);
      }
    }
    undecided_ = std::move(rest);
  }

  /// Drops the first frame that leaves the smallest gap for its age until the rest fit. The oldest
  /// goes last.
  void keep_distant() {
    std::erase_if(undecided_, [&](std::size_t i) { return lengths_[i] != 0; });
    std::uint64_t needed = 0;
    for (const std::size_t i : undecided_) needed += saves_[i].first_length;
    while (needed > room_) {
      std::size_t cheapest = 0;
      for (std::size_t at = 1; at + 1 < undecided_.size(); ++at) {
        if (gap_without(at) < gap_without(cheapest)) cheapest = at;
      }
      needed -= saves_[undecided_[cheapest]].first_length;
      undecided_.erase(undecided_.begin() + static_cast<std::ptrdiff_t>(cheapest));
    }
    for (const std::size_t i : undecided_) keep(i, saves_[i].first_length);
  }

  double gap_without(std::size_t at) const {
    const Duration newer = at == 0 ? saves_[undecided_[0]].to : saves_[undecided_[at - 1]].from;
    const Duration older = saves_[undecided_[at + 1]].from;
    const Duration unit = std::chrono::seconds(1);
    return std::chrono::duration<double>(newer - older) / (std::chrono::abs(now_ - newer) + unit);
  }

  std::span<const SaveSpan> saves_;
  Duration now_;
  std::vector<std::size_t> undecided_;  ///< The latest first.
  std::vector<std::uint64_t> lengths_;
  std::uint64_t room_ = 0;
};

}  // namespace

RetentionPlan plan_retention(std::span<const SaveSpan> saves, const Retention& retention,
                             Duration now) {
  return Planner(saves, now).plan(cap_for(saves, retention));
}

}  // namespace save::detail
