#include "save/slots/retention.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace save::detail {
namespace {

/// Decides on files class by class, as the cap runs out.
class Pruning {
 public:
  Pruning(const std::vector<FileSpan>& files, const Retention& retention, Duration now)
      : files_(files),
        retention_(retention),
        undecided_(files.size()),
        bytes_left_(retention.bytes),
        now_(now) {
    std::iota(undecided_.begin(), undecided_.end(), 0);
    std::sort(undecided_.begin(), undecided_.end(), [&](std::size_t a, std::size_t b) {
      return std::tie(files[b].to, files[b].last, a) < std::tie(files[a].to, files[a].last, b);
    });
    for (const FileSpan& file : files) {
      bytes_left_ = std::max(bytes_left_, retention.whole_states * file.state_bytes);
    }
  }

  std::vector<std::size_t> decide() && {
    take([&](std::size_t i) { return files_[i].holds_tip && keep(i); });
    auto latest = std::count_if(files_.begin(), files_.end(), [&](const FileSpan& file) {
      return file.holds_tip && file.to == now_;
    });
    take([&](std::size_t i) { return files_[i].to <= now_ && ++latest <= 2 && keep(i); });
    take([&](std::size_t i) { return is_covered(i) && drop(i); });
    take([&](std::size_t i) { return files_[i].holds_bookmark; });

    // Many short launches, or many returns to a bookmark, must leave room for the distant past.
    const std::size_t left_quota = kept_ + retention_.files / 3;
    const std::size_t recent_quota = retention_.files * 3 / 4;
    std::optional<std::uint64_t> furthest;
    for (const std::size_t i : undecided_) furthest = std::max(furthest, files_[i].left_at_tick);
    take([&](std::size_t i) {
      return furthest && files_[i].left_at_tick == furthest && fits(i, left_quota) && keep(i);
    });
    take([&](std::size_t i) { return files_[i].left_at_tick && fits(i, left_quota) && keep(i); });
    take([&](std::size_t i) {
      const Duration age = now_ - files_[i].to;
      return age >= Duration() && age <= retention_.recent && fits(i, recent_quota) && keep(i);
    });

    take([&](std::size_t i) { return !fits(i, retention_.files) && drop(i); });
    thin();
    return std::move(dropped_);
  }

 private:
  /// Offers each undecided file, newest first; `decided` says whether that settled it.
  void take(auto decided) {
    std::vector<std::size_t> rest;
    for (const std::size_t i : undecided_) {
      if (!decided(i)) rest.push_back(i);
    }
    undecided_ = std::move(rest);
  }

  bool fits(std::size_t i, std::size_t quota) const {
    return kept_ < quota && files_[i].bytes <= bytes_left_;
  }

  bool keep(std::size_t i) {
    ++kept_;
    bytes_left_ -= std::min(bytes_left_, files_[i].bytes);
    return true;
  }

  bool drop(std::size_t i) {
    dropped_.push_back(i);
    return true;
  }

  /// Whether a file that has not been dropped holds all of this one's checkpoints.
  bool is_covered(std::size_t i) const {
    for (std::size_t other = 0; other < files_.size(); ++other) {
      if (other != i && files_[other].first <= files_[i].first &&
          files_[i].last <= files_[other].last &&
          std::find(dropped_.begin(), dropped_.end(), other) == dropped_.end()) {
        return true;
      }
    }
    return false;
  }

  /// Drops the file that leaves the smallest gap for its age until the rest fit. The oldest goes
  /// last.
  void thin() {
    std::uint64_t bytes = 0;
    for (const std::size_t i : undecided_) bytes += files_[i].bytes;
    while (!undecided_.empty() &&
           (bytes > bytes_left_ || kept_ + undecided_.size() > retention_.files)) {
      std::size_t cheapest = 0;
      for (std::size_t at = 1; at + 1 < undecided_.size(); ++at) {
        if (gap_without(at) < gap_without(cheapest)) cheapest = at;
      }
      bytes -= files_[undecided_[cheapest]].bytes;
      drop(undecided_[cheapest]);
      undecided_.erase(undecided_.begin() + static_cast<std::ptrdiff_t>(cheapest));
    }
  }

  double gap_without(std::size_t at) const {
    const Duration newer = at == 0 ? files_[undecided_[0]].to : files_[undecided_[at - 1]].from;
    const Duration older = files_[undecided_[at + 1]].to;
    const Duration unit = std::chrono::seconds(1);
    return std::chrono::duration<double>(newer - older) / (std::chrono::abs(now_ - newer) + unit);
  }

  const std::vector<FileSpan>& files_;
  const Retention& retention_;
  std::vector<std::size_t> undecided_;
  std::vector<std::size_t> dropped_;
  std::size_t kept_ = 0;
  std::uint64_t bytes_left_;
  Duration now_;
};

}  // namespace

std::vector<std::size_t> files_to_prune(const std::vector<FileSpan>& files,
                                        const Retention& retention, Duration now) {
  return Pruning(files, retention, now).decide();
}

}  // namespace save::detail
