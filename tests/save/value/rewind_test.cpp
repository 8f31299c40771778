#include "save/rewind.hpp"

#include <random>

#include <gtest/gtest.h>

namespace save {
namespace {

struct RewoundBody {
  std::uint8_t kind = 3;
  float x = 0;
  Id home;
  bool operator==(const RewoundBody&) const = default;
  void serialize(auto& ar) { ar(kind, x, home); }
};

struct RewoundSign {
  std::string text = "blank";
  std::optional<std::vector<std::int32_t>> marks;
  bool operator==(const RewoundSign&) const = default;
  void serialize(auto& ar) { ar(text, marks); }
};

struct RewoundWorld {
  std::int64_t tick = 0;
  std::vector<std::uint16_t> tiles;
  Table<RewoundBody> named;
  Table<RewoundSign, std::string> signs;
  Table<std::int32_t, std::int64_t> scores;
  Array<RewoundBody> bodies;
  Array<RewoundSign> pages;

  bool operator==(const RewoundWorld&) const = default;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(tick), CEREAL_NVP(tiles), CEREAL_NVP(named), CEREAL_NVP(signs),
       CEREAL_NVP(scores), CEREAL_NVP(bodies), CEREAL_NVP(pages));
  }
};

void change_at_random(RewoundWorld& world, std::mt19937& random) {
  const auto below = [&](std::size_t limit) { return random() % limit; };
  const auto move = [&](RewoundBody& body) { body.x += float(below(100)) / 7; };
  const auto write = [&](RewoundSign& sign) {
    sign.text.insert(below(sign.text.size()), below(4), char('a' + below(26)));
    sign.marks = below(2) == 0 ? std::nullopt : std::optional(std::vector<int>(below(5), 9));
  };
  ++world.tick;
  for (auto changes = below(12); changes > 0; --changes) {
    const std::string name = "rewound/" + std::to_string(below(30));
    switch (below(12)) {
      case 0: world.named.edit(Id(name), move); break;
      case 1: world.named.erase(Id(name)); break;
      case 2: world.signs.edit(name, write); break;
      case 3: world.signs.erase(name); break;
      case 4: world.scores.set(std::int64_t(below(50)) - 25, int(below(2))); break;
      case 5: world.bodies.resize(below(200)); break;
      case 6: world.bodies.edit_all(move); break;
      case 7: world.pages.resize(below(20)); break;
      case 8: world.pages.edit_all(write); break;
      case 9: world.tiles.resize(below(300), std::uint16_t(random())); break;
      case 10: std::erase(world.tiles, world.tiles.empty() ? 0 : auto(world.tiles[0])); break;
      default: world.bodies.push_back({1, 2, Id(name)});
    }
  }
}

TEST(Rewind, GivesBackEveryRecordedStateInTurn) {
  std::mt19937 random(5);
  Rewind<RewoundWorld> rewind;
  RewoundWorld world;
  std::vector<RewoundWorld> recorded;
  for (int round = 0; round < 12; ++round) {
    for (auto ticks = 1 + random() % 150; ticks > 0; --ticks) {
      change_at_random(world, random);
      rewind.record(recorded.emplace_back(world));
    }
    for (auto steps = round == 11 ? recorded.size() - 1 : random() % recorded.size() / 2; steps > 0;
         --steps) {
      change_at_random(world, random);  // What was never recorded goes too.
      ASSERT_TRUE(rewind.step_back(world));
      recorded.pop_back();
      ASSERT_TRUE(world == recorded.back()) << "round " << round;
    }
    ASSERT_EQ(rewind.ticks(), recorded.size() - 1);
  }
  world.tick = -1;
  EXPECT_FALSE(rewind.step_back(world));
  EXPECT_EQ(world.tick, -1);
}

TEST(Rewind, TheOldestTicksGoWhenTheBudgetIsFull) {
  constexpr std::size_t budget = 20'000;
  std::mt19937 random(6);
  Rewind<RewoundWorld> rewind({.bytes = budget});
  RewoundWorld world;
  std::vector<RewoundWorld> recorded;
  for (int tick = 0; tick < 400; ++tick) {
    change_at_random(world, random);
    rewind.record(recorded.emplace_back(world));
    ASSERT_LE(rewind.bytes(), budget);
  }
  EXPECT_GT(rewind.bytes(), budget / 2);
  EXPECT_LT(rewind.ticks(), 399U);
  while (rewind.step_back(world)) {
    recorded.pop_back();
    ASSERT_TRUE(world == recorded.back());
  }
  EXPECT_LT(recorded.size(), 390U);
}

TEST(Rewind, ATickCostsWhatItChanged) {
  Rewind<RewoundWorld> rewind;
  RewoundWorld world;
  world.tiles.resize(50'000);
  world.bodies.resize(1'000'000);
  for (std::size_t tick = 0; tick < 100; ++tick) {
    ++world.tiles[tick * 499];
    world.bodies.edit(tick * 9973, [](RewoundBody& body) { ++body.kind; });
    rewind.record(world);
  }
  EXPECT_LT(rewind.bytes(), 100 * 64U);
}

struct RewoundBase {
  Table<std::int32_t, std::int32_t> counts;
  void serialize(auto& ar) { ar(CEREAL_NVP(counts)); }
};
struct RewoundDerived : RewoundBase {
  std::string names[2];
  void serialize(auto& ar) { ar(cereal::base_class<RewoundBase>(this), CEREAL_NVP(names)); }
};

TEST(Rewind, TakesABaseClassAndACArray) {
  Rewind<RewoundDerived> rewind;
  RewoundDerived state;
  rewind.record(state);
  state.counts.set(1, 1);
  state.names[1] = "Ada";
  rewind.record(state);
  ASSERT_TRUE(rewind.step_back(state));
  EXPECT_TRUE(state.counts.empty());
  EXPECT_EQ(state.names[1], "");
}

TEST(Rewind, ClearingForgetsTheNewestStateToo) {
  Rewind<RewoundWorld> rewind;
  RewoundWorld world;
  rewind.record(world);
  rewind.record(world);
  rewind.clear();
  rewind.record(world);
  EXPECT_FALSE(rewind.step_back(world));
  EXPECT_EQ(rewind.bytes(), 0U);
}

}  // namespace
}  // namespace save
