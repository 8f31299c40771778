#include "game/content/load.hpp"

#include "game/rules/dialogue.hpp"
#include "tests/game/rules/playtest.hpp"
#include "tests/support/temp_folder.hpp"

namespace game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> story_problems(const std::string& text) {
  return problems_with({{{"story/mod.toml", text}}});
}

TEST(Content, MistakesInTheStoryAreToldWithFileLineAndNearMatches) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[item.gong]\nname = 'Gong'\nlimt = 2",
       "mod.toml:3: unknown key 'limt'; did you mean 'limit'?"},
      {"[talk.odo.x]\nsay = 'Hi'\nwhen = 'flag.lamp_lot'",
       "mod.toml:3: there is no flag 'lamp_lot'; did you mean 'lamp_lit'?"},
      {"[talk.odo.x]\nsay = 'Hi'\nnext = 'helo'",
       "mod.toml:3: there is no topic 'odo.helo'; did you mean 'odo.hello'"},
      {"[talk.odo.x]\nsay = 'Hi'\ndo = 'quest.tune = fnd'",
       "mod.toml:3: quest 'tune' has no stage 'fnd'"},
      {"[talk.odo.x]\nsay = 'Hi'\ndo = 'night = 1'",
       "mod.toml:3: 'night' can be asked about, but not set"},
      {"[talk.odo.x]\nsay = []", "mod.toml:2: 'say' needs at least one line"},
      {"[talk.odo.x]\nsay = 'Hi'\nnext = 'y'\n[talk.odo.y]\nsay = 'Ho'\nanswers = [{ text = 'Hm', "
       "next = 'x' }]",
       "mod.toml:1: the talk can never end after 'odo.x'"},
      {"[quest.tune]\ntitle = 'T'\nstage.other.text = 'x'", "mod.toml:1: this replaces a quest"},
      {"[talk.nobody.x]\nsay = 'Hi'", "mod.toml:1: there is no npc 'nobody'"},
      {"[quest.q]\ntitle = 'Q'", "mod.toml:1: add at least one stage"},
      {"[flag]\n'a b' = 'x'", "mod.toml:2: 'a b' is not a name"},
      {"[place.vilage]\nx = { class = 'bell', at = [1, 1] }",
       "mod.toml:1: there is no level 'vilage'"},
      {"[place.village]\nx = { class = 'kite', at = [1, 1] }",
       "mod.toml:2: there is no class of object 'kite'"},
      {"[place.village]\nx = { class = 'plate', at = [1, 1], target = 'north_gat' }",
       "did you mean 'north_gate'"},
      {"[place.village]\nx = { class = 'exit', at = [1, 1], level = 'mill', spawn = 'nowhere' }",
       "mod.toml:2: there is no spawn in 'mill' called 'nowhere'"},
  };
  for (const auto& [text, expected] : cases) {
    EXPECT_THAT(story_problems(text), ElementsAre(HasSubstr(expected))) << text;
  }
}

TEST(Content, MistakesOnAMapAreToldWithFileAndLine) {
  const auto problems = [](std::string_view objects) {
    return problems_with({{{"maps/cave.tmx", map_text({".."}, objects)}}});
  };
  EXPECT_THAT(
      problems(R"(<object id="1" type="dor"/>)"),
      ElementsAre(HasSubstr("cave.tmx:5: there is no class of object 'dor'; did you mean 'door'")));
  EXPECT_THAT(
      problems(
          R"(<object id="1" type="Door"><properties><property name="kye" value="x"/></properties></object>)"),
      ElementsAre(HasSubstr("cave.tmx:5: Door '1': there is no property 'kye'")));
  EXPECT_THAT(problems(R"(<object id="1" type="chest"/>)"),
              ElementsAre(HasSubstr("'item' is missing")));
  EXPECT_THAT(problems(R"(<object id="1" type="bell"/><object id="1" type="bell"/>)"),
              ElementsAre(HasSubstr("two objects have the id 1")));
  EXPECT_THAT(problems(R"(<object id="1" type="swtich"/>)"), ElementsAre(HasSubstr("'switch'")));
  for (const std::string scenery : {"waterfall", "rock", "wall", "plant", "floor", "pit"}) {
    EXPECT_THAT(problems(R"(<object id="1" type=")" + scenery + R"("/>)"), ElementsAre());
  }
}

TEST(Content, AnExportedMapGetsAdviceUnlessItLiesBesideItsSource) {
  EXPECT_THAT(problems_with({{{"maps/cave.tmj", "{}"}}}), ElementsAre(HasSubstr("Tiled")));
  EXPECT_THAT(problems_with({{{"maps/cave.tmj", "{}"}, {"maps/cave.tmx", map_text({".."})}}}),
              ElementsAre());
}

TEST(Content, AHalfReadFolderGetsNoLaterOneBlamed) {
  EXPECT_THAT(
      problems_with({{{"story/a.toml", "[quest.tune]\ntitel = 'x'"}},
                     {{"story/b.toml", "[talk.odo.x]\nsay = 'Hi'\nwhen = 'quest.tune == find'"}}}),
      testing::Each(HasSubstr("a.toml")));
}

TEST(Content, ALevelWithTooManyObjectsIsRefused) {
  std::string bells;
  for (int id = 1; id <= 2001; ++id)
    bells += R"(<object type="bell" id=")" + std::to_string(id) + R"("/>)";
  EXPECT_THAT(problems_with({{{"maps/belfry.tmx", map_text({".."}, bells)}}}),
              ElementsAre(HasSubstr("at most 2000 objects")));
}

TEST(Content, ANameDefinedTwiceInOneFolderIsAMistakeButALaterFolderOverrides) {
  const std::string gong = "[item.gong]\nname = 'Gong'";
  EXPECT_THAT(
      problems_with({{{"story/a.toml", gong}, {"story/b.toml", gong}}}),
      ElementsAre(HasSubstr("b.toml:1: another file in this folder already defines item 'gong'")));
  const Content content = content_with({{{"story/a.toml", "[item.sword]\nname = 'Ladle'"}}});
  EXPECT_EQ(content.items.at(save::Id("sword")).name, "Ladle");
}

TEST(Content, AFolderCannotLeanOnOneThatComesAfterIt) {
  const Files user{{"story/user.toml", "[talk.odo.x]\nsay = 'Hi'\nwhen = 'flag.late'"}};
  const Files definer{{"story/definer.toml", "[flag]\nlate = 'x'"}};
  EXPECT_THAT(problems_with({user, definer}), ElementsAre(HasSubstr("user.toml:3")));
  EXPECT_THAT(problems_with({definer, user}), ElementsAre());
}

TEST(Content, AModAddsAPersonAndDialogueWithoutReplacingAnything) {
  Playtest game(content_with({{{"story/mod.toml", R"(
[npc.fiddler]
name = "Fiddler"
sprite = "pip"
[talk.fiddler.hello]
say = "Fiddle-de-dee."
[talk.odo.fiddler]
once = true
say = "Have you met the fiddler?"
[place.village]
fiddler = { class = "npc", at = [22, 12] })"}}}));
  for (const auto& [person, line] :
       {std::pair{"fiddler", "Fiddle"}, {"odo", "the fiddler"}, {"odo", "Hm hm"}}) {
    game.start_in("village", person);
    game.play("wait; use");
    EXPECT_THAT(current_speech(game.world()).value().text, HasSubstr(line));
    game.hear_out();
  }
}

TEST(Content, WhatWasPlacedInALevelStaysWhenItsMapIsReplaced) {
  const Content content = content_with({arena({".."}, R"(bell = { class = "bell", at = [1, 0] })"),
                                        {{"maps/arena.tmx", map_text({"...."})}}});
  EXPECT_EQ(content.levels.at(save::Id("arena")).size.w, 4);
  EXPECT_EQ(content.levels.at(save::Id("arena")).bells.size(), 1);
}

TEST(Content, AnotherGamesMapCanBeWalkedWithoutItsObjects) {
  const support::TempFolder folder;
  const auto file =
      folder.write("My map.tmx", map_text({"#.."}, R"(<object id="1" name="guard" type="NPC"/>
<object id="2" type="bell" x="32" y="0" width="16" height="16"/>)"));
  Playtest game;
  engine::Problems warnings;
  const auto id = add_map_file(game.content, file, KEEPSAKE_SOURCE_DIR "/assets", warnings);
  ASSERT_TRUE(id);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(warnings[0].message, HasSubstr("no npc 'guard'"));
  game.start_in(id->name());
  game.play("left+use 30");
  EXPECT_EQ(game.player_tile().x, 1);
  EXPECT_EQ(game.level().bells.size(), 1);
  EXPECT_TRUE(game.level().people.empty());
}

}  // namespace
}  // namespace game
