#include "game/rules/story.hpp"

#include "game/rules/dialogue.hpp"
#include "game/rules/interaction.hpp"
#include "game/rules/journal.hpp"
#include "game/rules/log.hpp"
#include "game/rules/person.hpp"
#include "game/rules/saving.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::HasSubstr;

std::string_view greeting(Playtest& game, std::string_view level, std::string_view person) {
  game.start_in(level, person);
  game.play("wait; use");
  return current_speech(game.world()).value().text;
}

TEST(Story, TheFirstScreenTeachesTheControlsAndTheFirstTalkTheJournal) {
  Playtest game;
  EXPECT_THAT(current_hint(game.world()), HasSubstr("{move}"));
  EXPECT_THAT(next_step(game.content, game.state), HasSubstr("Gran"));
  greeting(game, "village", "wren");
  EXPECT_EQ(game.held_back(), "during a conversation");
  game.hear_out();
  EXPECT_THAT(current_hint(game.world()), HasSubstr("{journal}"));
  EXPECT_THAT(next_step(game.content, game.state), HasSubstr("Odo"));
}

TEST(Story, PeopleRememberWhichAnswerWasGiven) {
  for (const bool asked_why : {false, true}) {
    Playtest game;
    greeting(game, "village", "odo");
    game.play("wait 200; use; wait 200");
    ASSERT_EQ(current_speech(game.world())->answers.size(), 2);
    game.play(asked_why ? "down; use" : "use");
    game.hear_out();
    game.set({"quest.tune=done"});
    EXPECT_THAT(greeting(game, "village", "odo"), HasSubstr(asked_why ? "You asked me" : "Da dee"));
  }
}

TEST(Story, AtDuskPeopleWalkElsewhereAndSayOtherThings) {
  Playtest game;
  game.set({"time=19:59"});
  const Person& cat = *with_id(game.level().people, game.id("cat"));
  const Vec by_day = position_of(game.world(), cat);
  game.play("wait 30");
  EXPECT_TRUE(pose_of(game.world(), cat).walking);
  EXPECT_NE(position_of(game.world(), cat), by_day);
  EXPECT_THAT(greeting(game, "village", "brack"), HasSubstr("pond's the wrong size"));
  game.hear_out();
  EXPECT_THAT(greeting(game, "village", "brack"), HasSubstr("in the dark"));
}

TEST(Story, ACounterShowsProgressAndEndsItsStage) {
  Playtest game;
  game.set({"quest.lamp=done", "quest.supper=mushrooms", "item.mushroom=2"});
  game.play("wait 10");
  EXPECT_THAT(next_step(game.content, game.state), HasSubstr("(2/3)"));
  game.set({"item.mushroom+=1"});
  game.play("wait 10");
  EXPECT_TRUE(game.is("quest.supper == flour"));
  EXPECT_EQ(game.seen.milestones.size(), 1);
}

TEST(Story, ARepeatedQuestRecordsHowOftenAndWhere) {
  Playtest game;
  game.set({"quest.locket=done", "item.wood=10"});
  for (int round = 0; round < 2; ++round) {
    game.set({"quest.firewood=fell"});
    greeting(game, "woods", "sel");
    game.hear_out();
  }
  EXPECT_TRUE(game.is("finished.firewood == 2"));
  EXPECT_THAT(journal_rows(game.content, game.state, Page::quests),
              testing::Contains(
                  testing::Field(&JournalRow::footnote, "Done 2 times, first in Whisper Woods")));
  EXPECT_EQ(summarize(game.content, game.state).quests_done, 2);
}

TEST(Story, TheWorldStandsStillWhileTheJournalIsOpen) {
  Playtest game;
  const State before = game.state;
  game.play("journal; right; wait; right 100");
  EXPECT_EQ(game.state.reading.page, Page::log);
  EXPECT_EQ(game.state.clock.time_of_day, before.clock.time_of_day);
  EXPECT_EQ(game.state.player.position, before.player.position);
  game.play("journal");
  EXPECT_EQ(game.state.reading.page, Page::none);
}

TEST(Story, TheLogKeepsOnlyItsNewestLines) {
  State state;
  for (int i = 0; i < 250; ++i) write_log(state, LogKind::note, std::to_string(i));
  EXPECT_EQ(state.log.size(), log_length);
  EXPECT_EQ(recent_log(state).front().text, "249");
  EXPECT_EQ(recent_log(state).back().text, "150");
}

TEST(Story, AnItemThatGivesItselfDoesNotHangTheGame) {
  Playtest game(arena({".."}, R"(wish = { class = "pickup", at = [1, 0], item = "wish" }
[item.wish]
name = "Wish"
kind = "instant"
do = ["item.wish += 1", "item.wish += 1"])"),
                "0,0");
  game.play("right 20");
  EXPECT_TRUE(game.is("found.wish > 1"));
}

TEST(Story, TextAppearsAWholeCharacterAtATime) {
  Playtest game(arena({".."}, R"(sign = { class = "sign", at = [1, 0], text = "é雪" })"), "0,0");
  game.play("right+use");
  std::vector<std::size_t> revealed;
  for (int tick = 0; tick < 4; ++tick) {
    revealed.push_back(current_speech(game.world())->revealed);
    game.play("wait");
  }
  EXPECT_THAT(revealed, testing::ElementsAre(0, 2, 2, 5));
}

TEST(Story, BeginsWithOnePersonMarked) {
  const Playtest game;
  std::vector<std::string_view> marked;
  for (const Person& person : game.level().people) {
    if (is_marked(game.world(), person)) marked.push_back(person.npc.name());
  }
  EXPECT_THAT(marked, testing::ElementsAre("wren"));
}

TEST(Story, InvitesAGameThatIsAlreadyFinishedToTheGarden) {
  Playtest game;
  game.set({"quest.teacup=done", "quest.lamp=done"});
  game.start_in("village", "from_sundial_garden");
  game.play("wait 10");
  EXPECT_THAT(next_step(game.content, game.state), testing::HasSubstr("rose arch"));
  game.play("up 20; wait 30");
  EXPECT_TRUE(game.is("level.sundial_garden"));
}

}  // namespace
}  // namespace game
