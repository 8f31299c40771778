#include "game/play/script.hpp"

#include "game/rules/new_game.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::HasSubstr;

TEST(Scripts, HoldButtonsForTheirTicksHoweverTheFileWasSaved) {
  const Content content;
  for (const char* text :
       {"up+use 2\nwait\nleft\n", "\xef\xbb\xbfUp+USE\t2 # go\r\n\r\n wait\r\nleft",
        "up+use 2\rwait\rleft\r"}) {
    auto script = Script::parse(content, text, "s.txt", 1);
    ASSERT_TRUE(script) << text;
    EXPECT_EQ(script->next_input(), Input{}.with(Button::up).with(Button::use));
    EXPECT_EQ(script->next_input(), Input{});
    EXPECT_EQ(script->next_input(), Input{}.with(Button::left));
    EXPECT_TRUE(script->finished());
  }
}

TEST(Scripts, NameTheLineOfAMistake) {
  const Content content = content_with();
  const auto problem = [&](std::string_view text, Tick now = 0) {
    return engine::describe(Script::parse(content, text, "s.txt", now).error());
  };
  EXPECT_EQ(problem("up\r\nrihgt 3"), "s.txt:2: there is no button 'rihgt'; did you mean 'right'?");
  EXPECT_THAT(problem("# nothing\n"), HasSubstr("no buttons"));
  EXPECT_THAT(problem("up -3"), HasSubstr("s.txt:1: write the buttons and then"));
  EXPECT_THAT(problem("\nexpect item.swordd"), HasSubstr("s.txt:2: there is no item 'swordd'"));
  EXPECT_THAT(problem("up 10", 500), HasSubstr("'start now'"));
}

TEST(Scripts, ReportAnExpectationThatFailsWithTheActualValue) {
  Playtest game;
  auto script = Script::parse(game.content, "wait 2\nexpect quest.lamp == mill", "s.txt");
  EXPECT_FALSE(script->check(game.content, game.state));
  while (!script->finished()) game.tick(script->next_input());
  EXPECT_EQ(engine::describe(script->check(game.content, game.state).value()),
            "s.txt:2: expected quest.lamp == mill, but at tick 2 quest.lamp is gran");
}

TEST(Scripts, ThatRewindAreContinuedFromAnyTickToTheSameEnd) {
  const Content content = content_with();
  constexpr std::string_view text = "left 9\nup 5\nrewind 8\ndown 4\nrewind 30\nright 12";
  const auto finish = [&](State state) {
    Script script = *Script::parse(content, text, "s.txt", state.clock.tick);
    Rewinder rewinder(state);
    script.find_place(content, state, rewinder);
    while (!script.finished()) rewinder.tick(content, state, script.next_input());
    return hash_of(state);
  };
  State state = new_game(content, "Robin");
  const std::uint64_t straight = finish(state);
  Script script = *Script::parse(content, text, "s.txt");
  for (Rewinder rewinder(state); !script.finished();) {
    rewinder.tick(content, state, script.next_input());
    ASSERT_EQ(finish(state), straight) << state.clock.tick;
  }
}

}  // namespace
}  // namespace game
