#include "engine/toml.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::StartsWith;

std::vector<std::string> complaints(std::string_view text, const TomlReader& read) {
  Problems problems;
  parse_toml(text, "a.toml", problems, read);
  std::vector<std::string> lines;
  for (const Problem& problem : problems) lines.push_back(describe(problem));
  return lines;
}

void read_limit(const Toml& root) { root["item"]["limit"].integer({1, 9}); }

TEST(Toml, NamesTheLineOfEachKindOfMistake) {
  EXPECT_THAT(complaints("[item]\nlimit = 3", read_limit), IsEmpty());
  EXPECT_THAT(complaints("[item]\n\nlimit = 10", read_limit),
              ElementsAre("a.toml:3: 'limit' must be a whole number from 1 to 9"));
  EXPECT_THAT(complaints("[item]\nlimit = { a = 1 }", read_limit),
              ElementsAre(StartsWith("a.toml:2: 'limit' must")));
  EXPECT_THAT(complaints("\n[item]", read_limit),
              ElementsAre(StartsWith("a.toml:2: 'limit' is missing")));
  EXPECT_THAT(complaints("[item]\nlimit = = 3", read_limit), ElementsAre(StartsWith("a.toml:2: ")));
}

TEST(Toml, TellsOnceOfAValueThatIsNotATable) {
  const auto read = [](const Toml& root) {
    const Toml item = root["item"];
    item["name"].text_or(item["about"].text_or(""));
  };
  EXPECT_THAT(complaints("item = 3", read), ElementsAre("a.toml:1: 'item' must be a table"));
}

TEST(Toml, TellsOfAMisspeltKeyFirstAndOffersTheRightOne) {
  EXPECT_THAT(
      complaints("[item]\nLimt = 3", read_limit),
      ElementsAre("a.toml:2: unknown key 'Limt'; did you mean 'limit'?", StartsWith("a.toml:1:")));
}

TEST(Toml, FindsUnknownKeysInsideArraysOfTables) {
  const auto read = [](const Toml& root) {
    for (const Toml& line : root["line"].items()) line["say"].text();
  };
  EXPECT_THAT(complaints("[[line]]\nsay = 'a'\n[[line]]\nsay = 'b'\nmood = 1", read),
              ElementsAre("a.toml:5: unknown key 'mood'"));
}

TEST(Toml, GivesEntriesInTheOrderOfAFileSavedOnWindows) {
  std::string keys;
  const auto read = [&](const Toml& root) {
    for (const Toml& entry : root.entries()) keys += entry.key();
  };
  EXPECT_THAT(complaints("\xef\xbb\xbfz = 1\r\na = 2\r\nm = 3\r\n", read), IsEmpty());
  EXPECT_EQ(keys, "zam");
}

TEST(Toml, RefusesNumbersThatAreNotFinite) {
  const auto read = [](const Toml& root) { EXPECT_EQ(root["x"].number({1, 2}), 1); };
  EXPECT_THAT(complaints("x = nan", read),
              ElementsAre("a.toml:1: 'x' must be a number from 1 to 2"));
}

TEST(Toml, RefusesNestingThatWouldOverflowTheStack) {
  std::string dotted = "\n";
  for (int i = 0; i < 200'000; ++i) dotted += "a.";
  for (const std::string& text : {dotted + "a = 1", "\nx = " + std::string(200'000, '[')}) {
    EXPECT_THAT(complaints(text, [](const Toml&) {}), ElementsAre(StartsWith("a.toml:2: ")));
  }
}

TEST(Problem, PrintsNoControlCharacters) {
  EXPECT_EQ(describe({"m\x1b[2J", 3, "a\nb\xc2\x9b é"}), "m?[2J:3: a?b? é");
}

}  // namespace
}  // namespace engine
