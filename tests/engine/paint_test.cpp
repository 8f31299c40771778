#include "engine/paint.hpp"

#include <gtest/gtest.h>

#include "tests/engine/pictures.hpp"

namespace engine {
namespace {

std::string painted(Size size, Rect target, const Style& style = {}) {
  const Atlas atlas{{Page::holding(testing::picture("xxxx/xabc/xde."))}};
  return testing::letters(
      paint({.size = size, .world = {{{0, {1, 1, 3, 2}}, target, style}}}, atlas));
}

TEST(Paint, ClipsToTheView) {
  EXPECT_EQ(painted({3, 2}, {-1, 1, 3, 2}), ".../bc.");
  EXPECT_EQ(painted({3, 2}, {5, 5, 3, 2}), ".../...");
}

TEST(Paint, FlipsDiagonallyFirst) {
  EXPECT_EQ(painted({3, 2}, {0, 0, 3, 2}, {.flip = {.horizontal = true}}), "cba/.ed");
  EXPECT_EQ(painted({3, 2}, {0, 0, 3, 2}, {.flip = {.vertical = true}}), "de./abc");
  EXPECT_EQ(painted({2, 3}, {0, 0, 2, 3}, {.flip = {.horizontal = true, .diagonal = true}}),
            "da/eb/.c");
}

TEST(Paint, StretchesAndTurnsWithoutSmoothing) {
  EXPECT_EQ(painted({6, 2}, {0, 0, 6, 2}), "aabbcc/ddee..");
  EXPECT_EQ(painted({2, 6}, {-2, 2, 6, 2}, {.degrees = 90}), "da/da/eb/eb/.c/.c");
}

TEST(Paint, BlendsInThreeWays) {
  const auto over_grey = [](Blend blend) {
    const Quad quad = filled({0, 0, 1, 1}, {255, 0, 100, 51}, blend);
    return paint({.size = {1, 1}, .background = {100, 100, 250, 255}, .world = {quad}}, {})
        .colors()[0];
  };
  EXPECT_EQ(over_grey(Blend::alpha), (Color{131, 80, 220, 255}));
  EXPECT_EQ(over_grey(Blend::add), (Color{151, 100, 255, 255}));
  EXPECT_EQ(over_grey(Blend::multiply), (Color{100, 80, 220, 255}));
}

TEST(Paint, LightsTheWorldButNotTheOverlay) {
  const DrawList night{.size = {3, 1},
                       .background = testing::ink('a'),
                       .ambient = black,
                       .lights = {filled({0, 0, 1, 1}, white)},
                       .overlay = {filled({2, 0, 1, 1}, testing::ink('b'))}};
  EXPECT_EQ(testing::letters(paint(night, {})), "a.b");
}

}  // namespace
}  // namespace engine
