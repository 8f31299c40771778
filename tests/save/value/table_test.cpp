#include "save/table.hpp"

#include <array>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "tests/save/value/counted.hpp"

namespace save {
namespace {

/// Spread over many pages and branches, with some neighbours.
const std::vector<Id>& table_keys() {
  static const std::vector<Id> keys = [] {
    std::vector<Id> chosen;
    for (int i = 0; i < 40'000; ++i) {
      const Id id("table/" + std::to_string(i));
      if (i < 40 || i % 499 < 2) chosen.push_back(id);
    }
    return chosen;
  }();
  return keys;
}

template <class T, class Key = Id>
struct Modelled {
  Table<T, Key> table;
  std::map<Key, T> model;

  void change(const Key& key, unsigned how, const T& value) {
    if (how % 3 == 0) {
      EXPECT_EQ(table.erase(key), model.erase(key) == 1);
    } else if (how % 3 == 1) {
      table.set(key, value);
      model[key] = value;
    } else {
      table.edit(key, [&](T& record) { record += value; });
      model[key] += value;
    }
  }

  bool agrees() const {
    std::map<Key, T> seen;
    table.for_each([&](const Key& key, const T& value) { seen.emplace(key, value); });
    const auto found = [&](const auto& pair) {
      return table.contains(pair.first) && table.get(pair.first) == pair.second;
    };
    return seen == model && table.size() == model.size() && std::ranges::all_of(model, found);
  }

  bool diff_leads_here_from(const Modelled& before) const {
    std::map<Key, T> patched = before.model;
    bool old_values_right = true;
    table.diff(before.table, [&](const Key& key, const T* was, const T* is) {
      old_values_right &= was ? patched.at(key) == *was : !patched.contains(key);
      patched.erase(key);
      if (is) patched.emplace(key, *is);
    });
    return old_values_right && patched == model;
  }
};

/// Edits, copies and moves among six tables, which makes every shape of family.
template <class T, class Key>
void check_against_map(auto key_of, auto value_of) {
  std::mt19937_64 random(1);
  std::array<Modelled<T, Key>, 6> copies;
  for (int step = 0; step < 500; ++step) {
    auto& one = copies[random() % copies.size()];
    auto& other = copies[random() % copies.size()];
    const auto what = random() % 32;
    if (what < 9) {
      one = other;
    } else if (what == 9) {
      one = std::exchange(other, {});
    } else if (what == 10) {
      const T value = value_of(random());
      one.table.edit_all([&](T& record) { record += value; });
      for (auto& [key, record] : one.model) record += value;
    } else if (what < 13) {
      for (const auto& [key, record] : auto(one.model)) {
        if (random() % 8 != 0) one.change(key, 0, record);
      }
    } else {
      std::uint64_t next = random() % 1500;
      for (auto edits = random() % 40; edits > 0; --edits) {
        next = what % 2 == 0 ? next + 1 : random() % 1500;
        one.change(key_of(next), what % 4 == 0 ? 1 : unsigned(random()), value_of(random()));
      }
    }
    ASSERT_TRUE(one.agrees() && one.diff_leads_here_from(other)) << "step " << step;
    ASSERT_EQ(one.table == other.table, one.model == other.model);
  }
  for (const auto& copy : copies) EXPECT_TRUE(copy.agrees());
}

unsigned number_from(std::uint64_t bits) { return unsigned(bits); }
std::string text_from(std::uint64_t bits) { return std::string(20, char('a' + bits % 26)); }

TEST(Table, AgreesWithMapUnderIds) {
  check_against_map<std::string, Id>(
      [](std::uint64_t n) { return table_keys()[n % table_keys().size()]; }, text_from);
}

TEST(Table, AgreesWithMapUnderDenseClusteredAndScatteredIntegers) {
  using Keyed = std::int64_t (*)(std::uint64_t);
  for (const Keyed key_of :
       std::array<Keyed, 4>{[](std::uint64_t n) { return std::int64_t(n) - 700; },
                            [](std::uint64_t n) { return std::int64_t(n % 37 << 32 | n / 37 * 3); },
                            [](std::uint64_t n) { return std::int64_t(n / 64 << n % 64); },
                            [](std::uint64_t n) { return std::int64_t(n * 0x9e3779b97f4a7c15); }}) {
    check_against_map<unsigned, std::int64_t>(key_of, number_from);
  }
}

TEST(Table, AgreesWithMapUnderStrings) {
  check_against_map<unsigned, std::string>([](std::uint64_t n) { return std::to_string(n); },
                                           number_from);
}

/// Its serialize() leaves a field out, so five keys share each position.
struct Colliding {
  std::uint8_t unhashed = 0;
  std::uint32_t hashed = 0;
  void serialize(auto& ar) { ar(hashed); }
  auto operator<=>(const Colliding&) const = default;
};

TEST(Table, AgreesWithMapWhenHashesCollide) {
  check_against_map<std::string, Colliding>(
      [](std::uint64_t n) { return Colliding{std::uint8_t(n % 5), std::uint32_t(n / 5 % 40)}; },
      text_from);
}

struct BareKey {
  std::int32_t x = 0;
  std::int32_t y = 0;
};
struct PaddedKey {
  std::uint8_t layer = 0;
  float height = 0;
  std::pair<std::string, Id> names;
  void serialize(auto& ar) {
    ar(cereal::NameValuePair<std::uint8_t&>("layer", layer), height, names);
  }
};

TEST(Table, AStructKeyNeedsNoHashAndNoComparison) {
  Table<int, BareKey> bare;
  bare.set({1, 2}, 12);
  bare.set({2, 1}, 21);
  EXPECT_EQ(bare.get({1, 2}), 12);
  EXPECT_FALSE(bare.contains({2, 2}));

  Table<int, PaddedKey> padded;
  padded.set({1, 0.0F, {"a", Id("b")}}, 1);
  EXPECT_EQ(padded.get({1, -0.0F, {"a", Id("b")}}), 1);
  EXPECT_FALSE(padded.contains({1, 0.0F, {"b", Id("b")}}));
}

TEST(Table, IntegerKeysAreVisitedInRisingOrder) {
  Table<int, int> table;
  for (int i = 0; i < 1000; ++i) table.set(i * 7919 % 1000 - 500, 0);
  int expected = -500;
  table.for_each([&](int key, int) { EXPECT_EQ(key, expected++); });
  EXPECT_EQ(expected, 500);
}

TEST(Table, AnEditMayAddAndEraseOtherRecords) {
  Modelled<unsigned, int> it;
  for (int key = 0; key < 100; key += 2) it.change(key, 1, 1);
  const auto before = it;
  it.table.edit(10, [&](unsigned& record) {
    for (int key = 11; key < 60; ++key) it.change(key, key, 5);
    for (int key = 11; key < 40; ++key) it.change(key, key + 2, 7);
    record = it.model[10] = 99;
    EXPECT_TRUE(it.agrees() && it.diff_leads_here_from(before) && before.diff_leads_here_from(it));
  });
  EXPECT_TRUE(it.agrees());
}

TEST(Table, EditAllMayEraseAndSpawn) {
  Table<int, int> table;
  for (int key = 0; key < 100; ++key) table.set(key, key);
  const auto before = table;
  table.edit_all([&](int key, int& record) {
    ++record;
    table.erase(key + 1);
    table.set(key + 1000, record);
  });
  EXPECT_EQ(table.size(), 100U);
  EXPECT_EQ(table.get(98), 99);
  EXPECT_EQ(table.get(1098), 99);
  EXPECT_FALSE(table.contains(99));
  EXPECT_EQ(before.get(99), 99);
}

TEST(Table, ARecordMayBeSetFromItsNeighbour) {
  Table<std::string, int> table;
  table.set(100, text_from(0));
  for (int key = 99; key >= 0; --key) table.set(key, *table.find(key + 1));
  table.rename(0, 500);
  EXPECT_EQ(table.get(500), text_from(0));
  EXPECT_FALSE(table.contains(0));
}

TEST(Table, RecordsLargerThanTheStackNeverGoOnIt) {
  using Huge = std::array<char, 20 << 20>;
  Table<Huge, int> table;
  table.edit(1, [](Huge& huge) { huge.back() = 1; });
  const auto before = table;
  table.set(2, *table.find(1));
  table.edit(1, [&](Huge& huge) { huge.back() = table.edit(5, [](Huge&) { return char{3}; }); });
  table.rename(2, 3);
  EXPECT_EQ(table.find(1)->back(), 3);
  EXPECT_EQ(table.find(3)->back(), 1);
  EXPECT_EQ(before.find(1)->back(), 1);
}

TEST(Table, SnapshotsStayTrueWhileAnotherThreadReadsAndFreesThem) {
  constexpr int snapshots = 600;
  std::mutex mutex;
  std::condition_variable arrived;
  std::deque<Modelled<unsigned>> queue;
  std::jthread reader([&] {
    Modelled<unsigned> previous;
    for (int i = 0; i < snapshots; ++i) {
      std::unique_lock lock(mutex);
      arrived.wait(lock, [&] { return !queue.empty(); });
      Modelled<unsigned> snapshot = std::move(queue.front());
      queue.pop_front();
      lock.unlock();
      EXPECT_TRUE(snapshot.agrees());
      EXPECT_TRUE(snapshot.diff_leads_here_from(previous));
      previous = std::move(snapshot);
    }
  });
  std::mt19937 random(7);
  Modelled<unsigned> live;
  for (int i = 0; i < snapshots; ++i) {
    for (auto edits = random() % 30; edits > 0; --edits) {
      live.change(table_keys()[random() % table_keys().size()], unsigned(random()),
                  unsigned(random()));
    }
    Modelled<unsigned> snapshot = live;
    const std::lock_guard lock(mutex);
    queue.push_back(std::move(snapshot));
    arrived.notify_one();
  }
}

TEST(Table, ThreadsMayEditAndDropTheirOwnCopiesOfOneSnapshot) {
  Table<int, int> original;
  for (int key = 0; key < 3000; ++key) original.set(key, 1);
  const auto branch_off = [](Table<int, int> table, unsigned seed) {
    std::mt19937 random(seed);
    Table<int, int> kept;
    for (int step = 1; step <= 3000; ++step) {
      table.edit(int(random() % 3000), [](int& count) { ++count; });
      if (random() % 50 == 0) kept = table;
    }
    int sum = 0;
    table.for_each([&](int, int count) { sum += count; });
    EXPECT_EQ(sum, 6000);
  };
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (unsigned seed = 0; seed < 4; ++seed) threads.emplace_back(branch_off, original, seed);
  original.clear();
}

TEST(Table, EveryPageOfAnyFamilyIsFreedOnce) {
  {
    std::mt19937 random(3);
    std::array<Table<Counted, unsigned>, 12> family;
    for (int step = 0; step < 20'000; ++step) {
      auto& one = family[random() % family.size()];
      const auto key = unsigned(random() % 300) << random() % 3 * 8;
      if (step % 4 == 0) one = family[random() % family.size()];
      if (step % 4 == 1) one.erase(key);
      if (step % 4 > 1) one.set(key, {});
    }
  }
  EXPECT_EQ(Counted::alive, 0);
}

TEST(Table, RecordsGoAtOnceWhenNoSnapshotIsLeft) {
  Table<Counted, int> table;
  for (int key = 0; key < 1000; ++key) table.set(key, {});
  EXPECT_EQ(auto(table).size(), 1000U);
  for (int key = 10; key < 1000; ++key) table.erase(key);
  EXPECT_EQ(Counted::alive, 10);
}

TEST(Table, ACopyThatThrowsLosesNothing) {
  {
    Table<Counted, int> table;
    Table<Counted, int> snapshot;
    std::size_t added = 0;
    for (int i = 0; i < 600; ++i) {
      if (i % 7 == 0) snapshot = table;
      const int key = i * 7919 % 600;
      Counted::copies_until_failure = 1 + i % 11;
      try {
        table.set(key, {});
      } catch (const std::bad_alloc&) {
        Counted::copies_until_failure = 0;
        table.set(key, {});
      }
      Counted::copies_until_failure = 0;
      ASSERT_EQ(table.sorted().size(), ++added);
      ASSERT_EQ(table.size(), added);
    }
  }
  EXPECT_EQ(Counted::alive, 0);
}

TEST(Table, AnOldSnapshotKeepsOnlyItsOwnPagesAlive) {
  {
    Table<Counted> table;
    for (const Id id : table_keys()) table.set(id, {});
    const int one_table = Counted::alive;
    const Table<Counted> oldest = table;
    for (int round = 0; round < 50; ++round) {
      for (const Id id : table_keys()) table.set(id, {});
      const Table<Counted> passing = table;
      EXPECT_EQ(passing.size(), oldest.size());
    }
    EXPECT_EQ(Counted::alive, 2 * one_table);
  }
  EXPECT_EQ(Counted::alive, 0);
}

TEST(Table, ASnapshotCopiesNothingAndAnEditCopiesOnePageOnce) {
  Table<Counted> table;
  for (const Id id : table_keys()) table.set(id, {});
  Counted::copies = 0;
  const Table<Counted> snapshot = table;
  EXPECT_EQ(Counted::copies, 0);
  for (int i = 0; i < 3; ++i) table.edit(table_keys()[0], [](Counted&) {});
  EXPECT_GE(Counted::copies, 1);
  EXPECT_LE(Counted::copies, 2);
  int visited = 0;
  table.diff(snapshot, [&](Id, const Counted*, const Counted*) { ++visited; });
  EXPECT_LE(visited, 2);
}

TEST(Table, SortsByNameWhateverTheOrderOfInterning) {
  Table<int> table;
  for (const char* name : {"sort/c", "sort/a", "sort/b"}) table.set(Id(name), 0);
  std::string order;
  for (const auto& [id, value] : table.sorted()) order += id.name().back();
  EXPECT_EQ(order, "abc");
}

TEST(TableDeathTest, ASnapshotDuringAnEditIsCaught) {
  Table<int> table;
  Table<int> snapshot;
  EXPECT_DEATH(table.edit(Id("x"), [&](int&) { snapshot = table; }), "inside edit");
}

}  // namespace
}  // namespace save
