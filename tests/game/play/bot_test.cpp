#include "game/play/bot.hpp"

#include <set>

#include "game/rules/entries.hpp"
#include "game/rules/saving.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

/// Takes the place of an archive, to see each member that State names.
struct TableCensus {
  template <class... Members>
  void operator()(const Members&... members) {
    (note(members.name, members.value), ...);
  }
  template <class Record>
  void note(const char* name, const save::Table<Record>& table) {
    (table.empty() ? all : used).insert(name);
  }
  void note(const char* /*name*/, const auto& /*plain_struct*/) {}

  std::set<std::string> all;
  std::set<std::string> used;
};

TEST(Bot, TravelsFightsFaintsEditsEveryTableAndIsOftenSafe) {
  constexpr int ticks = 50'000;
  Playtest game;
  add_entries(game.state, 1);
  // The bot never rewinds, since it would only do the same again.
  game.set({"item.stopped_watch=1"});
  game.play("wait; rewind");
  TableCensus census;
  int safe_ticks = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    step(game.content, game.state, bot_input(game.content, game.state, 1));
    safe_ticks += game.held_back().empty() ? 1 : 0;
    if (tick % 10 != 0) continue;
    game.state.serialize(census);
    ASSERT_EQ(validate(game.state), std::nullopt);
    const Tick now = game.state.clock.tick;
    ASSERT_THAT(settle(game.content, game.state), testing::IsEmpty()) << now;
  }
  census.all.erase("absent_mods");  // Loading fills it, not play.
  EXPECT_THAT(census.all, testing::IsSubsetOf(census.used));
  EXPECT_GE(game.state.visited.size(), 4);
  EXPECT_TRUE(game.is("defeated.slime"));
  EXPECT_GT(game.state.chronicle.faints.times, 0);
  EXPECT_GT(safe_ticks, ticks / 2);
}

TEST(Bot, PlaysTheSameAfterAReloadAndDifferentlyWithAnotherSeed) {
  const auto hash_after_playing = [](std::uint64_t seed, bool reloading) {
    Playtest game;
    add_entries(game.state, 300);
    for (int tick = 1; tick <= 1500; ++tick) {
      step(game.content, game.state, bot_input(game.content, game.state, seed));
      if (reloading && tick % 211 == 0) game.reload();
    }
    return hash_of(game.state);
  };
  const std::uint64_t straight = hash_after_playing(5, false);
  EXPECT_EQ(hash_after_playing(5, true), straight);
  EXPECT_NE(hash_after_playing(6, false), straight);
}

TEST(Entries, TwoHundredChangeInEachTick) {
  Playtest game;
  add_entries(game.state, 20'000);
  const State before = game.state;
  game.play("wait");
  std::size_t changed = 0;
  game.state.entries.diff(before.entries, [&](save::Id, const Entry*, const Entry*) { ++changed; });
  EXPECT_EQ(game.state.entries.size(), 20'000);
  EXPECT_EQ(changed, entries_changed_each_tick);
}

}  // namespace
}  // namespace game
