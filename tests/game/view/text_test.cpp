#include "game/view/hud/text.hpp"

#include <gtest/gtest.h>

#include "tests/game/view/shipped.hpp"

namespace game {
namespace {

Text set(std::string_view text, TextRoom room = {}, const ButtonLabels& labels = {}) {
  return typeset(shipped().atlas, labels, text, room);
}

std::vector<const engine::Sprite*> glyphs_of(const Text& text) {
  std::vector<const engine::Sprite*> sprites;
  sprites.reserve(text.glyphs.size());
  for (const Text::Glyph& glyph : text.glyphs) sprites.push_back(glyph.sprite);
  return sprites;
}

TEST(Text, BreaksBetweenWords) {
  const Text text = set("light the lamp", {.width = set("light the la").size.w});
  EXPECT_EQ(text.size.w, set("light the").size.w);
  EXPECT_EQ(text.size.h, line_height + cap_height);
}

TEST(Text, StaysInsideAnyWidthEvenWithALongWord) {
  for (std::int32_t width = 12; width < 120; ++width) {
    EXPECT_LE(set("a Donaudampfschifffahrt, {use}", {.width = width}).size.w, width);
  }
}

TEST(Text, EndsWithAnEllipsisWhenCutShort) {
  const Text text = set("one two three four five six", {.width = 40, .lines = 2});
  EXPECT_EQ(text.size.h, line_height + cap_height);
  EXPECT_LE(text.size.w, 40);
  EXPECT_EQ(text.glyphs.back().sprite, set("…").glyphs[0].sprite);
}

TEST(Text, NamesButtonsAsTheDeviceInUseDoes) {
  const Text text = set("{sword}!", {}, {.sword = "X", .controller = true});
  EXPECT_EQ(glyphs_of(text), glyphs_of(set("X!")));
  EXPECT_EQ(text.buttons.size(), 1U);
}

TEST(Text, LeavesOtherBracesAsTheyAre) { EXPECT_EQ(set("{} {0} %s {use").glyphs.size(), 14U); }

TEST(Text, LooksTheSameHoweverAccentsAndLineEndsWereTyped) {
  EXPECT_EQ(glyphs_of(set("Zoe\u0308\r\nhere")), glyphs_of(set("Zoë\nhere")));
  EXPECT_NE(glyphs_of(set("ë")), glyphs_of(set("\uFFFD")));
}

TEST(Text, MarksWhatTheFontLacksAndWhatIsNotText) {
  EXPECT_EQ(glyphs_of(set("a灯\xff"
                          "z")),
            glyphs_of(set("a\uFFFD\uFFFDz")));
}

}  // namespace
}  // namespace game
