// Structs that change between releases, with no version.

#include "tests/save/codec/releases.hpp"

namespace save::test {
namespace {

namespace before {
struct Lock {
  std::int32_t ticks = 0;
  std::int32_t tries = 0;
  float wear = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(ticks), CEREAL_NVP(tries), CEREAL_NVP(wear)); }
};
struct State {
  Table<std::vector<Lock>> doors;
  std::uint8_t lives = 0;
  std::map<std::string, Lock> safes;
  std::vector<std::int16_t> tiles;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(doors), CEREAL_NVP(lives), CEREAL_NVP(safes), CEREAL_NVP(tiles));
  }
};
}  // namespace before

/// Every change that needs no word: added, reordered, widened, renamed and moved into containers.
namespace after {
struct Lock {
  std::string key = "brass";
  std::optional<std::int32_t> tries;
  std::int64_t ticks = 0;
  double wear = 0;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(key), CEREAL_NVP(tries), CEREAL_NVP(ticks), CEREAL_NVP(wear));
  }
};
struct State {
  Array<std::int32_t> tiles;
  Table<Lock, std::string> safes;
  std::int32_t lives = 0;
  Table<std::deque<Lock>> doors;
  void serialize(auto& ar) {
    ar(CEREAL_NVP(tiles), CEREAL_NVP(safes), CEREAL_NVP(lives), CEREAL_NVP(doors));
  }
};
}  // namespace after

TEST(ChangedStructs, AddedReorderedAndWidenedFieldsJustWorkAtEveryCheckpoint) {
  before::State first{
      .lives = 200, .safes = {{"bank", {1, 2, 0.5F}}, {"gone", {}}}, .tiles = {-1, 2}};
  first.doors.set(Id("mill"), {{-3, 4, 0.25F}});
  before::State second = first;
  second.doors.edit(Id("mill"), [](auto& locks) { locks[0].tries = 5; });
  second.safes.erase("gone");
  second.tiles.push_back(3);
  Releases releases;
  releases.write(first, second);

  const Store store = releases.open<after::State>();
  const auto history = *store.history(releases.id);
  for (const int moment : {1, 0, 1}) {
    const auto state = store.read(releases.id, history.at(moment).id)->state<after::State>();
    const after::Lock lock = state.doors.get(Id("mill")).at(0);
    EXPECT_EQ(std::tuple(lock.key, lock.tries, lock.ticks, lock.wear),
              std::tuple("brass", 4 + moment, -3, 0.25));
    EXPECT_EQ(state.lives, 200);
    EXPECT_EQ(state.safes.get("bank").tries, 2);
    EXPECT_EQ(state.safes.size(), 2 - moment);
    EXPECT_EQ(state.tiles[0], -1);
    EXPECT_EQ(state.tiles.size(), 2 + moment);
  }
}

template <class Gold>
struct Purse {
  Gold gold{};
  void serialize(auto& ar) { ar(CEREAL_NVP(gold)); }
};

TEST(ChangedStructs, WhatWouldLoseSomethingIsRefusedWithTheFieldAndBothTypes) {
  Holding<Table<Purse<std::int32_t>>> state;
  state.it.set(Id("ada"), {100});
  Releases releases;
  releases.write(state);
  using AsFloat = Holding<Table<Purse<float>>>;
  EXPECT_THAT(releases.refusal<AsFloat>(Error::Kind::refused),
              HasSubstr("it.gold as int32, and this version of the game as float32"));
  EXPECT_EQ(releases.open<AsFloat>().list()->at(0).status, Slot::Status::incompatible);
  EXPECT_THAT(
      *releases.open<AsFloat>().verify(releases.id),
      testing::Contains(testing::Field(&FileReport::verdict, FileReport::Verdict::incompatible)));
}

TEST(ChangedStructs, OnlyWideningsAreAllowed) {
  const auto fits = [](std::string_view from, std::string_view to) {
    return !detail::obstacle_between(Layout(from).root(), Layout(to).root());
  };
  for (const auto& [from, to] : std::vector<std::pair<const char*, const char*>>{
           {"uint8", "int16"},
           {"int16", "float32"},
           {"int32", "float64"},
           {"float32", "float64"},
           {"bool", "uint8"},
           {"enum<uint8>", "enum<int32>"},
           {"id", "string"},
           {"int8", "optional<int8>"},
           {"set<int8>", "list<int8>"},
           {"array2<int8>", "array3<int8>"},
           {"array2<int8>", "list<int8>"},
           {"variant<int8>", "variant<int8,string>"}}) {
    EXPECT_TRUE(fits(from, to)) << from << " to " << to;
    EXPECT_FALSE(fits(to, from)) << to << " to " << from;
  }
  EXPECT_FALSE(fits("int32", "uint64"));
  EXPECT_FALSE(fits("uint32", "int32"));
  EXPECT_FALSE(fits("time<int64,is1,is1>", "time<int64,is1,is1000>"));
}

struct Wallet {
  std::int32_t gold = 0;
  std::int32_t gems = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(gold), CEREAL_NVP(gems)); }
};
struct Coins {
  std::int32_t coins = 0;
  void serialize(auto& ar) { ar(CEREAL_NVP(coins)); }
};

TEST(ChangedStructs, ABuildNeverDropsAFieldThatItDoesNotKnow) {
  Releases releases;
  releases.write(Holding<Wallet>{{7, 8}});
  EXPECT_THAT(releases.refusal<Holding<Purse<std::int32_t>>>(Error::Kind::newer),
              HasSubstr("it.gems (int32)"));
  EXPECT_THAT(releases.refusal<Holding<Coins>>(Error::Kind::refused), HasSubstr("it.gold (int32)"));
}

TEST(ChangedStructs, RenamingOrDroppingAFieldIsALine) {
  Releases releases;
  releases.write(Holding<Wallet>{{7, 8}});
  EXPECT_EQ(
      releases.read<Holding<Coins>>({.renamed = {{"it.gold", "coins"}, {"it.gems", ""}}}).it.coins,
      7);
  EXPECT_EQ(
      releases.read<Holding<Coins>>({.renamed = {{"*.gems", "coins"}, {"*.gold", ""}}}).it.coins,
      8);
}

template <class Second>
struct Unnamed {
  std::int16_t first = 0;
  Second second{};
  void serialize(auto& ar) { ar(first, second); }
};

TEST(ChangedStructs, UnnamedFieldsGoByPositionWithTheirTypesChecked) {
  Releases releases;
  releases.write(Holding<Unnamed<std::int8_t>>{{1, 2}});
  const Wallet named = releases.read<Holding<Wallet>>().it;
  EXPECT_EQ(std::pair(named.gold, named.gems), std::pair(1, 2));
  EXPECT_THAT(releases.refusal<Holding<Unnamed<std::string>>>(Error::Kind::refused),
              HasSubstr("it.1 as int8"));
}

/// What it hands over depends on its kind, and a later build hands over more.
template <bool Later>
struct Shape {
  std::uint8_t kind = 0;
  std::int32_t radius = 0;
  std::int32_t side = 0;
  std::vector<Shape> parts;
  std::int32_t colour = 9;
  bool operator==(const Shape&) const = default;

  void serialize(auto& ar) {
    ar(CEREAL_NVP(kind));
    if (kind == 0) ar(CEREAL_NVP(radius));
    if (Later && kind == 1) ar(CEREAL_NVP(colour));
    if (kind == 1) ar(CEREAL_NVP(side));
    if (kind != 2) return;
    auto count = static_cast<std::uint32_t>(parts.size());
    ar(count);
    if (count != parts.size()) parts.resize(count);
    for (Shape& part : parts) ar(part);
  }
};

template <bool Later>
Holding<std::vector<Shape<Later>>> shapes(std::int32_t side) {
  return {{{0, 5}, {1, 0, side}, {2, 0, 0, {{1, 0, 7}, {1, 0, side}, {0, 8}}}}};
}

TEST(ChangedStructs, OneThatBranchesOnItsDataWorksAndCanChange) {
  Releases releases;
  releases.write(shapes<false>(1), shapes<false>(6));
  EXPECT_TRUE(releases.verifies());
  EXPECT_TRUE(releases.read<decltype(shapes<false>(0))>().it == shapes<false>(6).it);
  EXPECT_TRUE(releases.read<decltype(shapes<true>(0))>().it == shapes<true>(6).it);

  Releases later;
  later.write(shapes<true>(1));
  EXPECT_THAT(later.refusal<decltype(shapes<false>(0))>(Error::Kind::newer),
              HasSubstr("it.colour"));
}

}  // namespace
}  // namespace save::test
