#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <string>

namespace game::app {

/// What the main thread's time went on, frame by frame.
class Timings {
 public:
  using Clock = std::chrono::steady_clock;

  enum class Part : std::uint8_t {
    saving,    ///< Every call to the save library during play.
    rules,     ///< step(), with the pages that it copies because a snapshot shares them.
    drawing,   ///< The view, the menus and the painting, without the wait for the display.
    interval,  ///< From the start of one frame to that of the next.
  };
  using Frame = std::array<float, 4>;  ///< Milliseconds, by Part.

  /// Adds its own lifetime to a part of this frame.
  class [[nodiscard]] Stopwatch {
   public:
    explicit Stopwatch(float& total) : total_(total) {}
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch();

   private:
    float& total_;
    Clock::time_point began_ = Clock::now();
  };

  /// Remembers the last `frames_kept`.
  explicit Timings(std::size_t frames_kept) : frames_kept_(frames_kept) {}

  Stopwatch measure(Part part) { return Stopwatch(current_[static_cast<std::size_t>(part)]); }
  void end_frame(Clock::duration interval);

  const std::deque<Frame>& frames() const { return frames_; }

  /// A table of each part's median, 99th percentile and worst.
  std::string report() const;

 private:
  std::size_t frames_kept_;
  Frame current_{};
  std::deque<Frame> frames_;
};

}  // namespace game::app
