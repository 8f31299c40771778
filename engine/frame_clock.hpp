#pragma once

#include <chrono>
#include <cstdint>

namespace engine {

inline constexpr std::int32_t ticks_per_second = 60;

/// Turns real time into fixed ticks. It reads no clock itself, so tests can drive it.
class FrameClock {
 public:
  using Duration = std::chrono::nanoseconds;

  /// After a longer stall the game slows down instead of racing to catch up.
  static constexpr int max_ticks_per_frame = 8;

  /// The ticks to run for a frame that comes `elapsed` after the last. The jitter of measuring is
  /// smoothed away, so a 60 Hz display gets one tick in each frame, and never none and then two.
  int advance(Duration elapsed);

  /// How far the frame is from the last tick to the next, in [0, 1), for interpolation.
  float fraction() const;

 private:
  // In billionths of a tick, which makes a nanosecond a whole number.
  std::int64_t progress_ = 0;
  std::int64_t usual_frame_ = 0;
  std::int64_t owed_ = 0;  ///< Real time that smoothing has not yet passed on.
};

}  // namespace engine
