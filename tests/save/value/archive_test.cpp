#include "save/codec/archive.hpp"

#include <chrono>

#include <gtest/gtest.h>

namespace {

enum class Mood : std::uint8_t { calm, cross };

struct Inner {
  std::int16_t number = 0;
  bool operator==(const Inner&) const = default;
  void serialize(auto& ar, std::uint32_t /*version*/) { ar(CEREAL_NVP(number)); }
};

struct Foreign {
  std::uint8_t byte = 7;
};
void serialize(auto& ar, Foreign& foreign) { ar(foreign.byte); }

struct Everything {
  bool flag = false;
  Mood mood = Mood::calm;
  double real = 0;
  save::Id id;
  std::string text;
  std::vector<std::uint16_t> numbers;
  std::vector<bool> bits;
  std::array<Inner, 2> pair;
  std::optional<Inner> maybe;
  std::map<save::Id, std::set<int>> map;
  std::variant<std::monostate, int, Inner> either;
  std::chrono::seconds time{};
  std::vector<Everything> children;

  bool operator==(const Everything&) const = default;
  void serialize(auto& ar) {
    ar(flag, mood, real, id, text, numbers, bits, pair, maybe, map, either, time, children);
  }
};

}  // namespace

CEREAL_CLASS_VERSION(Inner, 3)

namespace save {
namespace {

Everything example_of_everything() {
  return {
      true,          Mood::cross,  0.5,      Id("a/b"),           "text",   {1, 2},
      {true, false}, {{{1}, {2}}}, Inner{3}, {{Id("k"), {4, 5}}}, Inner{6}, std::chrono::seconds(7),
      {Everything{}}};
}

TEST(Archive, EveryKindOfFieldComesBack) {
  EXPECT_TRUE(from_bytes<Everything>(to_bytes(example_of_everything())).value() ==
              example_of_everything());
}

TEST(Archive, AStructIsItsVersionThenItsFieldsLittleEndian) {
  EXPECT_EQ(to_bytes(std::vector<Inner>{{0x0102}}), std::string("\1\0\0\0\3\2\1", 7));
}

TEST(Archive, AStructWithAFreeFunctionHasAVersionAndAMapsEntryHasNone) {
  EXPECT_EQ(to_bytes(std::map<std::uint8_t, Foreign>{{5, {}}}), std::string("\1\0\0\0\5\0\7", 7));
}

TEST(Archive, EveryTruncationIsRefused) {
  const std::string bytes = to_bytes(example_of_everything());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_EQ(from_bytes<Everything>(bytes.substr(0, size)).error().kind(), Error::Kind::damaged);
  }
}

TEST(Archive, ImpossibleValuesAreRefused) {
  EXPECT_FALSE(from_bytes<std::vector<Everything>>("\xff\xff\xff\x7f....."));
  EXPECT_FALSE(from_bytes<bool>("\2"));
  EXPECT_FALSE((from_bytes<std::variant<int, char>>("\xff\xff\xff\xff.")));
}

TEST(Archive, ALaterVersionIsNewerAndNotDamaged) {
  EXPECT_EQ(from_bytes<Inner>("\4..").error().kind(), Error::Kind::newer);
}

TEST(Archive, TheWriterRefusesNestingThatTheReaderWould) {
  Everything deep;
  for (int i = 0; i < limits::nesting - 2; ++i) deep = Everything{.children = {deep}};
  EXPECT_TRUE(from_bytes<Everything>(to_bytes(deep)));
  EXPECT_THROW(to_bytes(Everything{.children = {deep}}), Error);
}

TEST(Archive, ALayoutHasEveryNameAndType) {
  EXPECT_EQ(
      detail::type_of<Everything>().text(),
      "struct<bool,enum<uint8>,float64,id,string,list<uint16>,list<bool>,"
      "array2<struct3<number:int16>>,optional<struct3<number:int16>>,map<tuple<id,set<int32>>>,"
      "variant<tuple,int32,struct3<number:int16>>,time<int64,is1,is1>,list<back1>>");
}

}  // namespace
}  // namespace save
