// Each device alone names a game, plays, rewinds, renames, deletes and undoes.

#include "game/view/colors.hpp"
#include "tests/game/app/at_the_window.hpp"

namespace game::app {
namespace {

using Devices = AtTheWindow;

TEST_F(Devices, ConfirmAloneStartsTheFirstGame) {
  for (const SDL_Scancode confirm : {key::enter, SDL_SCANCODE_SPACE}) {
    launch({"--saves", home.path() / SDL_GetScancodeName(confirm)});
    for (int presses = 0; presses < 2; ++presses) {
      set_key(confirm, true);
      if (confirm != key::enter) type(" ");
      set_key(confirm, false);
      settle();
    }
    ASSERT_TRUE(is_in_play()) << screen();
    EXPECT_EQ(slots().at(0).name, "Robin");
  }
}

TEST_F(Devices, KeyboardAloneDoesEverything) {
  launch();
  press({key::enter});
  type("Zoë 灯台");
  press({key::right, key::enter});
  ASSERT_TRUE(is_in_play());
  EXPECT_EQ(slots().at(0).name, "Zoë 灯台");
  const Vec start = state().player.position;
  hold(key::down, 90);
  ASSERT_NE(state().player.position, start);

  press({key::escape, key::down, key::down, key::enter});
  wait_for("Latest");
  press({SDL_SCANCODE_HOME, key::enter});
  ASSERT_TRUE(is_in_play());
  EXPECT_EQ(state().player.position, start);

  press({key::escape, key::down, key::down, key::down, key::down, key::down, key::enter});
  wait_for("Continue");
  press({key::down, key::down, key::enter});
  wait_for("1 of 1");
  press({key::right, key::down, key::enter});
  type("Наташа");
  press({key::enter});
  wait_for("Наташа");
  EXPECT_EQ(slots().at(0).name, "Наташа");

  press({SDL_SCANCODE_DELETE, key::right, key::enter});
  wait_for("Undo");
  EXPECT_TRUE(slots().empty());
  press({key::enter});
  EXPECT_EQ(slots().at(0).name, "Наташа");
}

TEST_F(Devices, ControllerAloneDoesEverything) {
  launch();
  plug_in_controller();
  push({pad::a, pad::up, pad::up, pad::a});
  ASSERT_TRUE(shows("Name your game\n"));
  EXPECT_TRUE(shows("\nX\nErase\n"));
  // Up from Done and along the top row: "Kl l", less a letter.
  push({pad::up, pad::up, pad::up, pad::up, pad::up, pad::a, pad::right, pad::a, pad::y, pad::a,
        pad::a, pad::x, pad::right_shoulder, pad::a, pad::a});
  ASSERT_TRUE(is_in_play()) << screen();
  EXPECT_EQ(slots().at(0).name, "Kl l");
  const Vec start = state().player.position;
  lean(SDL_CONTROLLER_AXIS_LEFTY, 90, SDL_JOYSTICK_AXIS_MAX);
  ASSERT_NE(state().player.position, start);

  push({pad::start, pad::down});
  lean(SDL_CONTROLLER_AXIS_LEFTY, 2, SDL_JOYSTICK_AXIS_MAX);
  push({pad::a});
  wait_for("Latest");
  push({pad::left_shoulder, pad::left_shoulder, pad::a});
  ASSERT_TRUE(is_in_play());
  EXPECT_EQ(state().player.position, start);

  push({pad::start, pad::down, pad::down, pad::down, pad::down, pad::down, pad::a});
  wait_for("Continue");
  push({pad::down, pad::down, pad::a});
  wait_for("1 of 1");
  push({pad::right, pad::down, pad::a, pad::x, pad::x, pad::a});
  wait_for("\nKl\n");
  EXPECT_EQ(slots().at(0).name, "Kl");

  push({pad::right, pad::down, pad::down, pad::right, pad::a, pad::right, pad::a});
  wait_for("Undo");
  EXPECT_TRUE(slots().empty());
  push({pad::a});
  EXPECT_EQ(slots().at(0).name, "Kl");
}

TEST_F(Devices, MouseAloneManagesSlots) {
  launch();
  for (const char* text : {"New Game", "Robin", "àéñ", "абв", "Я", "н", "Done", "Begin"})
    click(text);
  ASSERT_TRUE(is_in_play());
  EXPECT_EQ(slots().at(0).name, "Ян");
  send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
  for (const char* text : {"Quit to title", "Load", "Rename", "Erase", "Done", "Duplicate"})
    click(text);
  wait_for("Я (copy)");
  for (const char* text : {"Delete", "Delete", "Bin"}) click(text);
  wait_for("30 days left");
  EXPECT_EQ(slots().size(), 1U);
  for (const char* text : {"Restore", "Back", "Timeline", "Earlier", "Resume here"}) click(text);
  ASSERT_TRUE(is_in_play());
  EXPECT_EQ(state().clock.tick, 0);
  EXPECT_EQ(app->session().name(), "Я (copy)");
}

TEST_F(Devices, UnpluggingTheControllerOrLosingTheFocusPauses) {
  launch({"--new", "Ada"});
  plug_in_controller();
  push({pad::down});
  unplug_controller();
  ASSERT_TRUE(shows("Paused"));
  press({key::escape});
  ASSERT_TRUE(is_in_play());

  send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
  settle();
  const Tick paused_at = state().clock.tick;
  frames(30);
  EXPECT_TRUE(shows("Paused"));
  EXPECT_EQ(state().clock.tick, paused_at);
}

TEST_F(Devices, PromptsFollowTheDeviceInUse) {
  launch({"--new", "Ada"});
  press({key::escape});
  EXPECT_TRUE(shows("Move\nWASD\n"));
  plug_in_controller();
  push({pad::down});
  EXPECT_TRUE(shows("Move\nStick\nTalk, use\nA\n"));
}

TEST_F(Devices, ThePressThatClosesAMenuDoesNothingInPlay) {
  launch({"--new", "Ada"});
  press({key::escape});
  set_key(key::enter, true);
  frames(10);
  ASSERT_TRUE(is_in_play());
  EXPECT_FALSE(state().player.held.any());
}

TEST_F(Devices, TheWindowShowsTheMenusOverTheGame) {
  launch({"--new", "Ada"});
  const engine::Image playing = app->frontend()->capture();
  press({key::escape});
  const engine::Image paused = app->frontend()->capture();
  const auto& shown = menus().canvas().shown();
  const auto resume = std::ranges::find(shown, "Resume", &ui::Shown::text);
  ASSERT_NE(resume, shown.end());
  const int scale = menus().canvas().scale();
  const engine::Point on_button{(resume->box.x + 4) * scale, resume->box.centre().y * scale};
  EXPECT_EQ(paused[on_button], colors::gold);
  EXPECT_NE(playing[on_button], colors::gold);
}

}  // namespace
}  // namespace game::app
