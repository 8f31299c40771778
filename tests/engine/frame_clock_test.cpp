#include "engine/frame_clock.hpp"

#include <random>

#include <gtest/gtest.h>

#include "engine/viewport.hpp"

namespace engine {
namespace {

/// A display whose frames are each measured up to a millisecond late.
struct JitteryDisplay {
  double hertz;
  std::minstd_rand random{1};
  std::int64_t lateness = 0;

  FrameClock::Duration next() {
    const std::int64_t before =
        std::exchange(lateness, static_cast<std::int64_t>(random() % 1'000'000));
    return FrameClock::Duration(static_cast<std::int64_t>(1e9 / hertz) + lateness - before);
  }
};

TEST(FrameClock, GivesOneTickInEveryFrameAtAboutSixtyHertz) {
  for (const double hertz : {59.94, 60.0, 60.05}) {
    JitteryDisplay display{hertz};
    FrameClock clock;
    for (int frame = 0; frame < 200; ++frame) clock.advance(display.next());
    for (int frame = 0; frame < 10'000; ++frame)
      ASSERT_EQ(clock.advance(display.next()), 1) << hertz;
  }
}

TEST(FrameClock, KeepsRealTimeInEvenStepsOnOtherDisplays) {
  for (const int hertz : {30, 75, 144, 240}) {
    JitteryDisplay display{static_cast<double>(hertz)};
    FrameClock clock;
    int ticks = 0;
    double shown = 0;
    for (int frame = 0; frame < 60 * hertz; ++frame) {
      ticks += clock.advance(display.next());
      const double step =
          ticks + double{clock.fraction()} - std::exchange(shown, ticks + double{clock.fraction()});
      if (frame > 200) {
        ASSERT_NEAR(step * hertz / ticks_per_second, 1, 0.05) << hertz;
      }
    }
    EXPECT_NEAR(ticks, 60 * ticks_per_second, 2) << hertz;
  }
}

TEST(FrameClock, DoesNotRaceAfterAStall) {
  FrameClock clock;
  const FrameClock::Duration tick(16'666'667);
  clock.advance(tick);
  EXPECT_EQ(clock.advance(std::chrono::hours(1)), FrameClock::max_ticks_per_frame);
  EXPECT_EQ(clock.advance(tick), 1);
}

TEST(Viewport, FillsAnyWindowAtAWholeScale) {
  const Size least{320, 180};
  EXPECT_EQ(Viewport::filling({3840, 2160}, least), (Viewport{least, 12}));
  EXPECT_EQ(Viewport::filling({800, 600}, least), (Viewport{{400, 300}, 2}));
  EXPECT_EQ(Viewport::filling({1366, 768}, least), (Viewport{{342, 192}, 4}));
  EXPECT_EQ(Viewport::filling({0, 0}, least), (Viewport{least, 1}));
}

}  // namespace
}  // namespace engine
