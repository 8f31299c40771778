#include <format>

#include "game/rules/journal.hpp"
#include "game/rules/saving.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Quits, and continues with other mods. Returns what the player is told.
std::vector<std::string> continue_with(Playtest& game, const std::vector<Files>& mods) {
  game.reload();
  game.content = content_with(mods);
  return settle(game.content, game.state);
}

Files errand(std::string_view stages) {
  return {{"story/a.toml", std::format(R"([quest.errand]
title = "Errand"
priority = 9
reward = "item.wood += 1"
[quest.errand.stage]
{})",
                                       stages)}};
}

TEST(AMissingStage, IsNamedAndKeptUntilItComesBack) {
  const std::string base = "go = { text = 'Go', until = 'item.stone' }\n";
  const Files longer = errand(base + "encore = { text = 'Again' }");
  for (const std::string& shorter : {base, base + "back = { text = 'Back' }"}) {
    Playtest game(content_with({longer}));
    game.set({"item.stone=1", "quest.errand=encore"});
    EXPECT_THAT(continue_with(game, {errand(shorter)}), ElementsAre(HasSubstr("(encore)")));
    game.play("wait 60");
    EXPECT_EQ(next_step(game.content, game.state), shorter == base ? "Go" : "Back");
    EXPECT_THAT(continue_with(game, {longer}), IsEmpty());
    EXPECT_TRUE(game.is("quest.errand == encore") && game.is("not item.wood"));
  }
}

TEST(AMissingStage, CanBeSkippedFromTheJournalEvenIfAStageWaitsOnItsOwnQuest) {
  Playtest game(content_with({errand("encore = { text = 'Again' }")}));
  game.set({"quest.errand=encore"});
  continue_with(game, {errand("a = { text = 'A', until = 'quest.errand != b' }\nb.text = 'B'")});
  game.play("journal; use; wait");
  EXPECT_TRUE(game.is("quest.errand == b"));
  game.play("journal; up; wait; up; use");
  EXPECT_TRUE(game.is("quest.errand == done") && game.is("item.wood == 1"));
}

TEST(EarlierNames, CarryEveryKindOfRecordOver) {
  const auto version = [](std::string_view name, std::string_view was) {
    std::string map = map_text({"....."}, R"(<object id="1" type="door" x="16" y="0" width="16"
      height="16"><properties><property name="key" value="mill_key"/></properties></object>)");
    map.insert(map.find("<tileset"),
               std::format("<properties><property name='was' value='{}'/></properties>", was));
    return Files{{std::format("maps/{}.tmx", name), map},
                 {"story/a.toml", std::format(R"(
flag.{0} = {{ about = "", was = "{1}" }}
item.{0} = {{ name = "Thing", was = "{1}" }}
enemy.{0} = {{ name = "Foe", health = 1, behaviour = "hop", was = "{1}" }}
talk.cat.{0} = {{ say = "Mew", was = "{1}" }}
[quest.{0}]
title = "Quest"
was = "{1}"
stage = {{ first = {{ text = "1" }}, {0} = {{ text = "2", was = ["older", "{1}"] }} }})",
                                              name, was)}};
  };
  Playtest game(content_with({version("old", "oldest")}));
  game.start_in("old", "0,0");
  game.set({"item.mill_key=1", "flag.old=3", "item.old=2", "quest.old=old"});
  game.state.said.set(save::Id("cat.old"), {1});
  game.state.defeated.set(save::Id("old"), {1});
  game.play("right+use; wait 20");

  EXPECT_THAT(continue_with(game, {version("new", "old")}), IsEmpty());
  for (const char* fact : {"flag.new == 3", "item.new == 2", "quest.new == new", "said.cat.new",
                           "defeated.new", "level.new", "visited.new == 1"}) {
    EXPECT_TRUE(game.is(fact)) << fact;
  }
  game.play("right 60");
  EXPECT_EQ(game.player_tile().x, 4);
}

Files mill_with(std::string_view item) {
  return {{"maps/mill.tmx",
           map_text({"..."}, std::format(R"(<object id="6" name="key" type="pickup" x="16" y="0"
             width="16" height="16"><properties><property name="item" value="{}"/></properties>
             </object>)",
                                         item))}};
}

void walk_over_the_key(Playtest& game) {
  game.start_in("mill", "key");
  game.play("left 3; wait 80");
}

TEST(AReusedObjectId, KeepsTheRecordsOfEachThingApart) {
  Playtest game(content_with({mill_with("mushroom")}));
  for (int round = 0; round < 2; ++round) {
    walk_over_the_key(game);
    continue_with(game, {});
    walk_over_the_key(game);
    EXPECT_TRUE(game.is("item.mill_key == 1") && game.is("item.mushroom == 1")) << round;
    continue_with(game, {mill_with("mushroom")});
  }
  continue_with(game, {mill_with("mill_key")});
  walk_over_the_key(game);
  EXPECT_TRUE(game.is("item.mill_key == 1"));
}

TEST(AReusedObjectId, HidesNoItemInASaveThatHasNoIdentities) {
  Playtest game(content_with({mill_with("mushroom")}));
  walk_over_the_key(game);
  game.state.identities = {};
  continue_with(game, {});
  walk_over_the_key(game);
  EXPECT_TRUE(game.is("item.mill_key"));
}

/// A row of floor that ends at Tiled's column 3, with a block in column 2.
Files infinite_map(int left, int top) {
  return {
      {"maps/arena.tmx", std::format(R"(
<map orientation="orthogonal" infinite="1" width="4" height="1" tilewidth="16" tileheight="16">
<layer><data encoding="csv"><chunk x="0" y="0" width="4" height="1">0,0,0,0</chunk>
<chunk x="{}" y="{}" width="1" height="1">0</chunk></data></layer>
<objectgroup><object id="1" name="block" type="block" x="32" y="0" width="16" height="16"/>
</objectgroup></map>)",
                                     left, top)},
      {"story/a.toml", "place.arena.pin = { class = 'spawn', anchor = 'origin', at = [1, 0] }"}};
}

TEST(AnInfiniteMap, ThatGrowsUpAndLeftLeavesEverythingOnItsGround) {
  Playtest game(infinite_map(0, 0), "pin");
  game.play("right 20; wait 30");
  const State before = game.state;
  ASSERT_EQ(before.blocks.size(), 1);
  const Vec shift = Vec{16, 32} * tile;

  EXPECT_THAT(continue_with(game, {infinite_map(-16, -32)}), IsEmpty());
  EXPECT_EQ(game.state.player.position, before.player.position + shift);
  EXPECT_EQ(game.state.player.safe_place.position, before.player.safe_place.position + shift);
  EXPECT_TRUE(game.state.blocks.contains(game.id("block")));
  EXPECT_EQ(tile_at(game.level().spawns.back().area.centre()), (TilePos{17, 32}));
  continue_with(game, {infinite_map(0, 0)});
  EXPECT_EQ(hash_of(game.state), hash_of(before));
}

TEST(AnInfiniteMap, ThatAModGrowsKeepsWhatWasPlacedOnIt) {
  Files first = infinite_map(0, 0);
  first["story/b.toml"] = "place.arena.bell = { class = 'bell', at = [3, 0] }";
  Files second = infinite_map(-16, 0);
  second.erase("story/a.toml");
  const Content content = content_with({first, second});
  EXPECT_EQ(tile_at(content.levels.at(save::Id("arena")).bells.at(0).area.low), (TilePos{19, 0}));
}

TEST(Invariants, AreCheckedInWhatChangedSinceAValidState) {
  State before = Playtest().state;
  State after = before;
  after.entries.set(save::Id("broken"), {.health = -1});
  EXPECT_THAT(validate_changes(before, after).value_or(""), HasSubstr("entry 'broken'"));
  before = after;
  EXPECT_EQ(validate_changes(before, after), std::nullopt);
  EXPECT_NE(validate(after), std::nullopt);
}

}  // namespace
}  // namespace game
