#include "game/play/script.hpp"

#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::HasSubstr;

Input input_at(const Script& script, Tick tick) { return script.input({.clock = {tick}}); }

TEST(Scripts, HoldButtonsForTheirTicksHoweverTheFileWasSaved) {
  const Content content;
  for (const char* text :
       {"up+use 2\nwait\nleft\n", "\xef\xbb\xbfUp+USE\t2 # go\r\n\r\n wait\r\nleft",
        "up+use 2\rwait\rleft\r"}) {
    const auto script = Script::parse(content, text, "s.txt");
    ASSERT_TRUE(script) << text;
    EXPECT_EQ(input_at(*script, 1), Input{}.with(Button::up).with(Button::use));
    EXPECT_EQ(input_at(*script, 2), Input{});
    EXPECT_EQ(input_at(*script, 3), Input{}.with(Button::left));
    EXPECT_TRUE(script->finished({.clock = {4}}));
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
  const auto script = Script::parse(game.content, "wait 2\nexpect quest.lamp == mill", "s.txt");
  EXPECT_FALSE(script->check(game.content, game.state));
  game.play("wait 2");
  EXPECT_EQ(engine::describe(script->check(game.content, game.state).value()),
            "s.txt:2: expected quest.lamp == mill, but at tick 2 quest.lamp is gran");
}

}  // namespace
}  // namespace game
