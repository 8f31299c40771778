#include "engine/frame_clock.hpp"

#include <algorithm>
#include <cstdlib>

namespace engine {
namespace {

constexpr std::int64_t whole_tick = 1'000'000'000;
constexpr std::int64_t smoothing_frames = 16;
/// A display this near to the tick rate, as 59.94 Hz is, is taken to run at it.
constexpr std::int64_t lock_tolerance = whole_tick / 100;

}  // namespace

int FrameClock::advance(Duration elapsed) {
  const std::int64_t measured = std::clamp<std::int64_t>(elapsed.count() * ticks_per_second, 0,
                                                         max_ticks_per_frame * whole_tick);
  if (usual_frame_ == 0) usual_frame_ = measured;
  std::int64_t step = measured;
  if (std::abs(measured - usual_frame_) < usual_frame_ / 3) {
    const bool locked = std::abs(usual_frame_ - whole_tick) < lock_tolerance;
    step = locked ? whole_tick : usual_frame_ + owed_ / smoothing_frames;
    owed_ = locked ? 0 : owed_ + measured - step;
  }
  usual_frame_ += (std::min(measured, 2 * usual_frame_) - usual_frame_) / smoothing_frames;

  progress_ += std::max<std::int64_t>(step, 0);
  const auto ticks = static_cast<int>(progress_ / whole_tick);
  progress_ %= whole_tick;
  return ticks;
}

float FrameClock::fraction() const {
  constexpr std::int64_t steps = 1 << 16;
  const std::int64_t step = progress_ * steps / whole_tick;
  return static_cast<float>(step) / steps;
}

}  // namespace engine
