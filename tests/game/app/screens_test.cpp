#include "tests/game/app/at_the_window.hpp"

namespace game::app {
namespace {

class Screens : public AtTheWindow {
 protected:
  std::string write_mod(const std::string& id, std::string_view manifest) {
    return home.write("mods/" + id + "/mod.toml", manifest).parent_path().parent_path();
  }
};

TEST_F(Screens, NewGameUsesTheChosenModel) {
  launch({"--new", "Ada"});
  const wilds::Climate usual = state().wilds.climate;
  launch();
  click("New Game");
  press({key::left, key::enter});
  ASSERT_TRUE(is_in_play());
  EXPECT_NE(state().wilds.climate, usual);
}

TEST_F(Screens, SearchFindsANameWhateverItsCaseAndAccents) {
  launch({"--new", "Zoë"});
  launch({"--new", "Ada"});
  launch();
  click("Load");
  wait_for("1 of 2");
  press({key::up});
  ASSERT_EQ(menus().focused(), "Search");
  type("OEX");
  EXPECT_TRUE(shows("Nothing found"));
  press({SDL_SCANCODE_BACKSPACE, key::enter, key::enter});
  EXPECT_EQ(app->session().name(), "Zoë");
}

TEST_F(Screens, SettingsAndKeysAreRemembered) {
  launch();
  click("Settings");
  press({key::left, key::down, key::down, key::right});
  click("Down");
  press({SDL_SCANCODE_F5, SDL_SCANCODE_N});

  launch({"--new", "Ada"});
  const Vec start = state().player.position;
  hold(SDL_SCANCODE_S, 10);
  EXPECT_EQ(state().player.position, start);
  hold(SDL_SCANCODE_N, 10);
  EXPECT_GT(state().player.position.y, start.y);
  press({key::escape});
  click("Settings");
  EXPECT_TRUE(shows("Volume\n60%\n"));
  EXPECT_TRUE(shows("\n5 seconds\n"));
}

TEST_F(Screens, DamagedSettingsCostOnlyTheSettings) {
  launch({"--new", "Ada"});
  for (const char* text :
       {"volume = [\xff", "volume = 99", "[keys]\nup = [\"Escape\"]", "keys = 3"}) {
    home.write(".local/share/keepsake/settings.toml", text);
    launch();
    EXPECT_TRUE(shows("settings.toml:")) << text;
    EXPECT_TRUE(shows("Continue"));
  }
  click("Settings");
  EXPECT_TRUE(shows("Volume\n70%\n"));
}

TEST_F(Screens, AModThatIsTurnedOffIsNamedOnTheSlotsThatUsedIt) {
  const std::string mods = write_mod("lanterns", "name = \"Paper Lanterns\"\nversion = \"1.0\"\n");
  launch({"--mods", mods, "--new", "Ada"});
  launch({"--mods", mods});
  click("Mods");
  press({key::enter, key::escape});
  click("Load");
  wait_for("Missing mod: Paper Lanterns.");

  launch({"--mods", mods, "--continue"});
  EXPECT_TRUE(is_in_play());
  EXPECT_TRUE(shows("Missing mod: Paper Lanterns."));
}

TEST_F(Screens, AMissingModIsNamedInEveryLaterSaveUntilItIsBack) {
  const std::string mods = write_mod("lanterns", "name = \"Paper Lanterns\"\nversion = \"1.0\"\n");
  launch({"--mods", mods, "--new", "Ada"});
  for (int run = 0; run < 3; ++run) {
    launch({"--continue"});
    EXPECT_TRUE(shows("Missing mod: Paper Lanterns.")) << run;
    hold(key::down, 5);
  }
  launch({"--mods", mods, "--continue"});
  EXPECT_FALSE(shows("Missing mod"));
  EXPECT_EQ(state().absent_mods.size(), 0U);
}

TEST_F(Screens, ABrokenModIsShownWithItsFileAndLine) {
  launch({"--mods", write_mod("lanterns", "name = \"Paper Lanterns\"\nversion = = 1\n")});
  click("Mods");
  EXPECT_TRUE(shows("\nLeft out\n"));
  EXPECT_TRUE(shows("\nmod.toml:2: "));
}

TEST_F(Screens, TestModeWritesNothingUntilF8AndContinueSkipsThatSlot) {
  launch({"--test", "--level", "mill", "--set", "health=3"});
  hold(key::down, 70);
  press({SDL_SCANCODE_F5, SDL_SCANCODE_F11, SDL_SCANCODE_F3, key::escape, key::escape});
  quit();
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));

  launch({"--new", "Ada"});
  launch({"--test", "--level", "mill"});
  press({SDL_SCANCODE_F8});
  EXPECT_EQ(slots().size(), 2U);
  press({SDL_SCANCODE_F8});
  EXPECT_TRUE(shows("Now saving to a new slot"));
  ASSERT_EQ(slots().size(), 3U);
  EXPECT_TRUE(slots().front().test);
  EXPECT_EQ(slots().front().id, keeper().current());
  launch();
  press({key::enter});
  EXPECT_EQ(app->session().name(), "Ada");
}

TEST_F(Screens, F6ReloadsTheContentAndKeepsTheState) {
  launch({"--test", "--mods", write_mod("lanterns", "name = \"Lanterns\"\nversion = \"1\"\n")});
  hold(key::down, 20);
  const Vec position = state().player.position;
  home.write("mods/lanterns/story/bad.toml", "[flag.a]\n[flag.a]\n");
  press({SDL_SCANCODE_F6});
  EXPECT_TRUE(shows("bad.toml:2"));
  EXPECT_EQ(state().player.position, position);
}

}  // namespace
}  // namespace game::app
