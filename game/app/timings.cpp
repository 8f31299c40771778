#include "game/app/timings.hpp"

#include <algorithm>
#include <format>
#include <utility>
#include <vector>

namespace game::app {

using Milliseconds = std::chrono::duration<float, std::milli>;

Timings::Stopwatch::~Stopwatch() { total_ += Milliseconds(Clock::now() - began_).count(); }

void Timings::end_frame(Clock::duration interval) {
  current_[static_cast<std::size_t>(Part::interval)] = Milliseconds(interval).count();
  if (frames_.size() == frames_kept_) frames_.pop_front();
  frames_.push_back(std::exchange(current_, {}));
}

std::string Timings::report() const {
  constexpr std::array names{"saving", "rules", "drawing", "interval"};
  std::string table =
      std::format("{:<24}{:>10}{:>10}{:>10}\n", std::format("ms in {} frames", frames_.size()),
                  "median", "99th", "worst");
  for (std::size_t part = 0; part < names.size() && !frames_.empty(); ++part) {
    std::vector<float> times;
    times.reserve(frames_.size());
    for (const Frame& frame : frames_) times.push_back(frame[part]);
    std::sort(times.begin(), times.end());
    table += std::format("{:<24}{:>10.3f}{:>10.3f}{:>10.3f}\n", names[part],
                         times[times.size() / 2], times[times.size() * 99 / 100], times.back());
  }
  return table;
}

}  // namespace game::app
