// A checkpoint stores what changed, and gives the same state back.

#include <random>

#include "tests/save/codec/releases.hpp"

namespace save::test {
namespace {

struct Level {
  std::string name;
  std::vector<std::uint16_t> tiles;
  std::map<std::int32_t, std::string> signs;
  std::vector<std::string> log;
  bool operator==(const Level&) const = default;
  void serialize(auto& ar) { ar(name, tiles, signs, log); }
};

TEST(Differences, TwoHundredTilesOfTwoMillionTakeUnderThreeKilobytes) {
  std::mt19937 random(1);
  Holding<Level> first{{"cave", std::vector<std::uint16_t>(2'000'000)}};
  for (std::uint16_t& tile : first.it.tiles) tile = random() % 64;
  for (int i = 0; i < 2000; ++i) {
    first.it.signs[2 * i] = std::to_string(random());
    first.it.log.push_back(std::to_string(random()));
  }
  Holding<Level> second = first;
  Level& level = second.it;
  for (int i = 0; i < 200; ++i) level.tiles[random() % level.tiles.size()] = random() % 64;
  // Each of these moves all that comes after it.
  level.name = "deep cave";
  level.tiles.insert(level.tiles.begin() + 1'000'000, 3, 7);
  level.signs.insert({{11, "new"}, {3001, "newer"}});
  level.signs.erase(500);
  level.log.erase(level.log.begin(), level.log.begin() + 2);
  level.log.emplace_back("latest");

  Releases releases;
  EXPECT_LT(releases.write(first, second), 3000);
  EXPECT_TRUE(releases.read<Holding<Level>>().it == level);
}

TEST(Differences, AMemberMayHoldTwentyMillionElements) {
  Holding<std::vector<std::uint16_t>> first{std::vector<std::uint16_t>(20'000'000)};
  auto second = first;
  second.it[19'000'000] = 5;
  Releases releases;
  EXPECT_LT(releases.write(first, second), 200);
  EXPECT_TRUE(releases.read<decltype(first)>().it == second.it);
}

struct Body {
  float x = 0;
  std::int64_t health = 0;
  std::uint16_t kind = 0;
  bool operator==(const Body&) const = default;
  void serialize(auto& ar) { ar(x, health, kind); }
};

struct Cell {
  std::int16_t x = 0;
  std::int16_t y = 0;
  bool operator==(const Cell&) const = default;
  void serialize(auto& ar) { ar(x, y); }
};

struct Universe {
  Array<Body> bodies;
  Array<std::string> lines;
  Table<Body, std::uint64_t> entities;
  Table<Level, Cell> levels;
  bool operator==(const Universe&) const = default;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(bodies), CEREAL_NVP(lines), CEREAL_NVP(entities), CEREAL_NVP(levels));
  }

  void change(std::mt19937& random) {
    const auto below = [&](std::size_t bound) { return random() % bound; };
    const auto text = [&] {
      const auto letter = static_cast<char>('a' + below(3));
      return std::string(below(40), letter);
    };
    if (below(4) == 0) bodies.resize(below(30'000));
    if (below(4) == 0) lines.resize(below(50));
    if (below(8) == 0) bodies.edit_all([](Body& body) { body.x -= 0.25F; });
    for (int i = 0; i < 20; ++i) {
      if (!bodies.empty())
        bodies.edit(below(bodies.size()),
                    [&](Body& it) { it.health -= static_cast<std::int64_t>(random()); });
      entities.edit(below(60) << 40, [&](Body& it) { ++it.kind; });
      entities.erase(below(200) << 40);
      const auto insert = [&](auto& list, const auto& element) {
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(below(list.size() + 1)), element);
      };
      if (!lines.empty())
        lines.edit(below(lines.size()), [&](std::string& it) { insert(it, 'x'); });
      levels.edit({static_cast<std::int16_t>(below(3) - 1), 4}, [&](Level& it) {
        insert(it.tiles, static_cast<std::uint16_t>(below(9)));
        it.signs[static_cast<std::int32_t>(below(30))] = text();
        it.signs.erase(static_cast<std::int32_t>(below(30)));
        insert(it.log, text());
        if (below(2) == 0)
          it.log.erase(it.log.begin() + static_cast<std::ptrdiff_t>(below(it.log.size())));
      });
    }
  }
};

TEST(Differences, AnyChangesToAnyContainerLoadInAnyOrder) {
  std::mt19937 random(2);
  Releases releases;
  Store store = releases.open<Universe>();
  detail::SlotWriter writer(store.saves_folder(), releases.id, {}, {});
  std::vector<std::pair<Checkpoint, Universe>> moments;
  for (Universe universe; moments.size() < 40;) {
    universe.change(random);
    moments.emplace_back(*writer.commit({.state = std::make_shared<Universe>(universe)}), universe);
  }
  EXPECT_TRUE(releases.verifies());
  std::ranges::shuffle(moments, random);
  for (const auto& [checkpoint, universe] : moments) {
    SCOPED_TRACE(checkpoint.id.sequence);
    EXPECT_TRUE(store.read(releases.id, checkpoint.id)->state<Universe>() == universe);
    EXPECT_EQ(checkpoint.hash, state_hash(universe));
  }
}

// These files are never written again: a change that breaks this test is a change of format.
TEST(Differences, AsFormat2StoredThemStillLoad) {
  const Store store(KEEPSAKE_SOURCE_DIR "/tests/save/codec", Schema::of<Universe>());
  const SlotId id{"format_2"};
  const std::vector<Checkpoint> history = *store.history(id);
  ASSERT_EQ(history.size(), 12);
  std::mt19937 random(2);
  for (Universe universe; const Checkpoint& checkpoint : history) {
    universe.change(random);
    EXPECT_TRUE(store.read(id, checkpoint.id)->state<Universe>() == universe);
    EXPECT_EQ(checkpoint.hash, state_hash(universe));
  }
}

TEST(Differences, ALargeStateBeginsNoNewFileForFewChanges) {
  std::mt19937 random(3);
  Holding<Array<std::uint64_t>> state;
  for (int i = 0; i < 100'000; ++i) state.it.push_back(random());
  Releases releases;
  Store store = releases.open<decltype(state)>();
  detail::SlotWriter writer(store.saves_folder(), releases.id, {}, {});
  for (int minute = 0; minute < 60; ++minute) {
    state.it.set(random() % state.it.size(), 0);
    writer.commit({.state = std::make_shared<decltype(state)>(state),
                   .played = std::chrono::minutes(minute)});
  }
  const TableUsage usage = store.usage(releases.id)->at(0);
  EXPECT_EQ(usage.records, 100'000);
  EXPECT_LT(usage.bytes_per_checkpoint, 40);
  EXPECT_LT(writer.bytes_written(), usage.whole_bytes + 20'000);
}

}  // namespace
}  // namespace save::test
