#include "save/ui/text.hpp"

#include <cstdlib>
#include <ctime>

#include <gtest/gtest.h>

#include "save/ui/widgets/canvas.hpp"
#include "save/ui/widgets/text_field.hpp"
#include "save/ui/widgets/unicode.hpp"

namespace save::ui {
namespace {

using namespace std::chrono;

TEST(HumanDate, IsInLocalTimeAndCountsDaysFromLocalMidnight) {
  setenv("TZ", "JST-9", 1);
  tzset();
  const WallTime now = sys_days(2025y / March / 12) + 16h;  // Thursday the 13th, 01:00 there.
  EXPECT_EQ(human_date(now - 30min, now), "Today, 00:30");
  EXPECT_EQ(human_date(now - 2h, now), "Yesterday, 23:00");
  EXPECT_EQ(human_date(now - days(3), now), "Monday, 01:00");
  EXPECT_EQ(human_date(now - days(10), now), "3 March, 01:00");
  EXPECT_EQ(human_date(now - days(365), now), "13 March 2024");
  EXPECT_EQ(human_date(now + days(2), now), "15 March, 01:00");
  EXPECT_EQ(human_date(WallTime::max(), now), "Date unknown");
  unsetenv("TZ");
  tzset();
}

TEST(PlayTime, ShowsHoursOnlyWhenThereAreAny) {
  EXPECT_EQ(play_time(247s), "4:07");
  EXPECT_EQ(play_time(112h + 247s), "112:04:07");
}

TEST(SearchKey, IgnoresCaseAndAccentsInAnyScript) {
  EXPECT_EQ(search_key("ZOË"), search_key("zoe"));
  EXPECT_EQ(search_key("НАТАША"), search_key("наташа"));
  EXPECT_NE(search_key("灯"), search_key("台"));
}

TEST(Decode, JoinsAccentsAndDisarmsWhatIsNotText) {
  EXPECT_EQ(decode("Zoe\u0308"), U"Zo\u00eb");
  EXPECT_EQ(decode("a\x1b[\xffz"), U"a [\uFFFDz");
  EXPECT_EQ(encode(decode("灯台 🕯")), "灯台 🕯");
}

TEST(TextField, TypingReplacesTheOfferAndErasingEditsIt) {
  TextField typed("Robin");
  typed.insert(U"Zoë  ");
  EXPECT_EQ(typed.text(), "Zoë");

  TextField edited("Zoë");
  edited.erase();
  edited.insert(U"e");
  EXPECT_EQ(edited.text(), "Zoe");
}

TEST(TextField, StopsAtItsLength) {
  TextField field;
  field.insert(std::u32string(1000, U'灯'));
  EXPECT_EQ(decode(field.text()).size(), TextField::most_letters);
}

TEST(Scale, LeavesRoomForTheScreensAndGrowsWithTheDisplay) {
  for (const ImVec2 display : {ImVec2(800, 600), {1280, 720}, {1080, 1920}, {3840, 2160}}) {
    const auto scale = static_cast<float>(scale_for(display));
    EXPECT_GE(display.x / scale, least_screen.x);
    EXPECT_GE(display.y / scale, least_screen.y);
    EXPECT_LT(std::min(display.x / least_screen.x, display.y / least_screen.y) / scale, 2);
  }
}

}  // namespace
}  // namespace save::ui
