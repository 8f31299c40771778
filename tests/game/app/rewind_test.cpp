#include "tests/game/app/at_the_window.hpp"

namespace game::app {
namespace {

class RewindKey : public AtTheWindow {
 protected:
  void start_walking(int ticks) {
    launch({"--new", "Ada", "--at", "20,18"});
    hold(key::down, ticks);
  }
  std::vector<std::string> marks() {
    app->session().save_soon();
    std::vector<std::string> texts;
    wait_until([&] { return history().back().hash == save::state_hash(state()); });
    for (const save::Checkpoint& moment : history()) {
      for (const save::Mark& mark : moment.marks) texts.push_back(mark.text);
    }
    return texts;
  }
};

TEST_F(RewindKey, RunsTheWorldBackAsDoesTheTriggerAndLeavesNoMark) {
  start_walking(60);
  const Tick furthest = state().clock.tick;
  hold(SDL_SCANCODE_R, 20);
  const Tick by_key = state().clock.tick;
  EXPECT_LT(by_key, furthest - 15);
  plug_in_controller();
  lean(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 20, SDL_JOYSTICK_AXIS_MAX);
  EXPECT_LT(state().clock.tick, by_key - 10);
  press({key::escape});
  EXPECT_THAT(marks(), testing::IsEmpty());
}

TEST_F(RewindKey, HeldLongKeepsTheMomentThatItLeftAndSavesNothingElse) {
  start_walking(700);
  Session& session = app->session();
  const std::uint64_t left = save::state_hash(state());
  const Tick left_at = state().clock.tick;
  while (session.tick(Input{}.with(Button::rewind)).acted && state().clock.tick > 50) continue;
  wait_until([&] { return history().back().hash == left; });
  EXPECT_EQ(history().back().tick, left_at);
  EXPECT_EQ(history().back().marks.at(0).kind, save::Mark::Kind::went_back);
}

TEST_F(RewindKey, MarksADoorOnceThoughItIsUndoneAndTakenAgain) {
  launch({"--new", "Ada", "--at", "from_mill"});
  hold(key::up, 40);
  hold(SDL_SCANCODE_R, 45);
  ASSERT_EQ(state().player.level, save::Id("village"));
  hold(key::up, 40);
  press({key::escape});
  EXPECT_THAT(marks(), testing::ElementsAre("The Mill Cellar"));
}

TEST_F(RewindKey, GivesWayToAKeyThatThePlayerHadAlreadyChosen) {
  engine::Problems problems;
  home.write("settings.toml", "[keys]\nsword = ['R']");
  const Settings settings = read_settings(home.path() / "settings.toml", problems);
  EXPECT_THAT(settings.bindings[static_cast<int>(Button::sword)].keys,
              testing::ElementsAre(SDL_SCANCODE_R));
  EXPECT_THAT(settings.bindings[static_cast<int>(Button::rewind)].keys,
              testing::ElementsAre(SDL_SCANCODE_T));
}

}  // namespace
}  // namespace game::app
