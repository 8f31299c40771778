#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

constexpr Input rewinding = Input{}.with(Button::rewind);

TEST(Rewinding, UndoesEveryTickExactlyThroughTalksDoorsAndFights) {
  Playtest game;
  Rewinder rewinder(game.state);
  Script script = playthrough(game.content);
  std::vector<State> past;
  const auto play = [&](Input input) {
    past.push_back(game.state);
    rewinder.tick(game.content, game.state, input);
  };
  while (game.is("not defeated.slime")) play(script.next_input());
  for (std::size_t tick = past.size(); tick-- > 0;) {
    ASSERT_TRUE(rewinder.tick(game.content, game.state, rewinding).acted);
    ASSERT_EQ(game.state.player.position, past[tick].player.position);
    if (tick % 37 != 0) continue;
    ASSERT_EQ(hash_of(game.state), hash_of(past[tick])) << tick;
  }
  EXPECT_FALSE(rewinder.tick(game.content, game.state, rewinding).acted);
  EXPECT_EQ(hash_of(game.state), hash_of(Playtest().state));
}

TEST(Rewinding, AFallAndAFaintLeavesNoTraceAndIsOffered) {
  Playtest straight(arena({"_...."}), "2,0");
  straight.set({"health=1"});
  Playtest rewound = straight;
  Playtest fallen = straight;
  fallen.play("left 30; wait 140");
  EXPECT_EQ(fallen.state.chronicle.faints.times, 1);
  EXPECT_GT(fallen.state.world_clock.rewind_offered_until, fallen.state.world_clock.ticks);
  straight.play("left 5; right 20");
  rewound.play("left 30; wait 140; rewind 165; right 20");
  EXPECT_EQ(hash_of(rewound.state), hash_of(straight.state));
}

TEST(Rewinding, QuickensTheLongerItIsHeldAndBeginsSlowlyEachTime) {
  Playtest game;
  Rewinder rewinder(game.state);
  const auto undone_in = [&](Input input, int ticks) {
    const Tick before = game.state.clock.tick;
    for (int i = 0; i < ticks; ++i) {
      rewinder.tick(game.content, game.state, input, Rewinder::Pace::quickening);
    }
    return before - game.state.clock.tick;
  };
  undone_in({}, 1000);
  EXPECT_EQ(undone_in(rewinding, 90), 90);
  EXPECT_EQ(undone_in(rewinding, 90), 180);
  EXPECT_EQ(undone_in(rewinding, 90), 360);
  undone_in({}, 1);
  EXPECT_EQ(undone_in(rewinding, 10), 10);
}

}  // namespace
}  // namespace game
