#include "game/play/test_setup.hpp"

#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

using testing::HasSubstr;

TEST(Settings, SetFlagsStagesItemsHealthAndTime) {
  Playtest game;
  game.set({"flag.lamp_lit=true", "quest.tune = find", "item.pebble=7", "health=3", "time=22:30"});
  EXPECT_TRUE(game.is("flag.lamp_lit") && game.is("quest.tune == find") && game.is("night"));
  EXPECT_TRUE(game.is("item.pebble == 7") && game.is("health == 3") && game.is("time == 22:30"));
}

TEST(Settings, AreAllListedWithValuesThatCanBeTypedBack) {
  Playtest game;
  const std::uint64_t hash = hash_of(game.state);
  const auto settings = list_settings(game.content, game.state);
  EXPECT_GT(settings.size(), game.content.items.size());
  for (const Setting& setting : settings) game.set({setting.key + "=" + setting.value});
  EXPECT_EQ(hash_of(game.state), hash);
}

TEST(Settings, WithASlipAreRefusedWithNearMatchesAndChangeNothing) {
  Playtest game;
  const std::uint64_t hash = hash_of(game.state);
  const auto refusal = [&](std::string_view setting) {
    return apply_setting(game.content, game.state, setting).value_or("accepted");
  };
  EXPECT_THAT(refusal("item.swrod=1"), HasSubstr("did you mean 'item.sword'"));
  EXPECT_THAT(refusal("sword=1"), HasSubstr("did you mean 'item.sword'"));
  EXPECT_THAT(refusal("helth=1"), HasSubstr("did you mean 'health'"));
  EXPECT_THAT(refusal("quest.tune=2"), HasSubstr("none, key, find, return, done"));
  EXPECT_THAT(refusal("health=99"), HasSubstr("cannot be 99"));
  EXPECT_THAT(refusal("item.pebble=-1"), HasSubstr("0 to 30"));
  EXPECT_THAT(refusal("time=25:00"), HasSubstr("not a time"));
  EXPECT_THAT(refusal("item.sword"), HasSubstr("item.sword=VALUE"));
  EXPECT_THAT(refusal(std::string(5000, 'x')), HasSubstr("there is no key"));
  EXPECT_EQ(hash_of(game.state), hash);
}

TEST(Places, ThatDoNotExistOrCannotBeStoodOnAreRefusedWithAdvice) {
  Playtest game(arena({"..#"}), "0,0");
  EXPECT_THAT(go_to_level(game.content, game.state, "vilage").value(), HasSubstr("'village'"));
  EXPECT_THAT(go_to_spot(game.content, game.state, "9,9").value(), HasSubstr("3 by 1 tiles"));
  EXPECT_THAT(go_to_spot(game.content, game.state, "2,0").value(), HasSubstr("free tile is 1,0"));
  EXPECT_THAT(go_to_spot(game.content, game.state, "1;0").value(), HasSubstr("neither X,Y"));
}

}  // namespace
}  // namespace game
