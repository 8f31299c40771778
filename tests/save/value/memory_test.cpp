#include <deque>
#include <fstream>
#include <random>

#include <gtest/gtest.h>
#include <unistd.h>

#include "save/table.hpp"

namespace save {
namespace {

/// Sanitizers keep freed memory, and memory of their own.
class Memory : public testing::Test {
 protected:
  void SetUp() override {
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
    GTEST_SKIP();
#endif
  }

  static double resident_megabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * getpagesize() / 1e6;
  }

  /// What is kept at hand or made ready, however little is alive.
  static constexpr double slack = 6;
  using Record = std::array<std::int32_t, 16>;
};

TEST_F(Memory, ComesBackWhenRecordsGo) {
  Table<Record, int> table;
  const double empty = resident_megabytes();
  for (int key = 0; key < 400'000; ++key) table.set(key, {});
  EXPECT_GT(resident_megabytes() - empty, 20);
  for (int key = 0; key < 400'000; ++key) {
    if (key % 1000 != 0) table.erase(key);
  }
  EXPECT_LT(resident_megabytes() - empty, slack);
}

TEST_F(Memory, KeysSpreadOverSixteenTablesTakeNoMoreThanTheirRecords) {
  std::array<Table<Record, int>, 16> tables;
  const double empty = resident_megabytes();
  for (int key = 0; key < 300'000; ++key) tables[key % tables.size()].set(key, {});
  EXPECT_LT(resident_megabytes() - empty, 1.3 * 0.3 * sizeof(Record) + slack);
}

TEST_F(Memory, StaysLevelWhileKeysComeAndGo) {
  Table<Record, std::uint64_t> table;
  std::deque<decltype(table)> snapshots;
  std::mt19937_64 born(1);
  std::mt19937_64 dying(1);
  const double empty = resident_megabytes();
  for (int step = 0; step < 150'000; ++step) {
    table.set(born(), {});
    if (step >= 1000) table.erase(dying());
    if (step % 100 == 0) snapshots.push_back(table);
    if (snapshots.size() > 3) snapshots.pop_front();
  }
  EXPECT_EQ(table.size(), 1000U);
  EXPECT_LT(resident_megabytes() - empty, slack);
}

}  // namespace
}  // namespace save
