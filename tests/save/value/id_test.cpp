#include "save/state/id.hpp"

#include <thread>
#include <vector>

#include <gtest/gtest.h>

namespace save {
namespace {

TEST(Id, ThreadsAgreeOnEveryName) {
  std::vector<std::string> texts(30'000);
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = "race/" + std::to_string(i);
  const std::vector<std::string_view> names(texts.begin(), texts.end());
  std::vector<Id> in_bulk(names.size());
  std::vector<Id> singly;
  singly.reserve(names.size());
  std::jthread loader([&] { intern(names, in_bulk); });
  for (const std::string_view name : names) singly.emplace_back(name);
  loader.join();
  EXPECT_TRUE(singly == in_bulk);
  for (std::size_t i = 0; i < names.size(); ++i) ASSERT_EQ(singly[i].name(), names[i]);
}

TEST(Id, FindsOnlyInternedNamesAndRefusesLongOnes) {
  EXPECT_FALSE(Id::find("never interned"));
  const Id longest(std::string(255, 'x'));
  EXPECT_EQ(Id::find(std::string(255, 'x')), longest);
  EXPECT_EQ(Id(""), Id());
  EXPECT_THROW(Id(std::string(256, 'x')), std::length_error);
}

}  // namespace
}  // namespace save
