#include "save/table.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <random>
#include <thread>

#include <gtest/gtest.h>
#include <rapidcheck.h>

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

template <class T>
struct Modelled {
  Table<T> table;
  std::map<Id, T> model;

  void change(Id id, unsigned how, const T& value) {
    if (how % 3 == 0) {
      EXPECT_EQ(table.erase(id), model.erase(id) == 1);
    } else if (how % 3 == 1) {
      table.set(id, value);
      model[id] = value;
    } else {
      table.edit(id, [&](T& record) { record += value; });
      model[id] += value;
    }
  }

  bool agrees() const {
    std::map<Id, T> seen;
    table.for_each([&](Id id, const T& value) { seen.emplace(id, value); });
    const auto found = [&](Id id) {
      return model.contains(id) ? table.get(id) == model.at(id) : !table.contains(id);
    };
    return seen == model && table.size() == model.size() &&
           std::all_of(table_keys().begin(), table_keys().end(), found);
  }

  bool diff_leads_here_from(const Modelled& before) const {
    std::map<Id, T> patched = before.model;
    bool old_values_right = true;
    table.diff(before.table, [&](Id id, const T* was, const T* is) {
      old_values_right &= was ? patched.at(id) == *was : !patched.contains(id);
      patched.erase(id);
      if (is) patched.emplace(id, *is);
    });
    return old_values_right && patched == model;
  }
};

TEST(Table, AgreesWithMapUnderAnyEditsCopiesAndMoves) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSize = 300;
  const auto property = [](const std::vector<std::array<std::uint8_t, 3>>& steps) {
    std::array<Modelled<std::string>, 4> copies;
    for (const auto [what, which, key] : steps) {
      auto& one = copies[which % 4];
      auto& other = copies[key % 4];
      if (what % 8 == 0) {
        one = other;
      } else if (what % 32 == 1) {
        one = std::exchange(other, {});
      } else {
        one.change(table_keys()[key % table_keys().size()], what,
                   std::string(20, char('a' + key % 26)));
      }
    }
    for (const auto& copy : copies) {
      RC_ASSERT(copy.agrees());
      RC_ASSERT(copy.diff_leads_here_from(copies[0]));
      RC_ASSERT((copy.table == copies[0].table) == (copy.model == copies[0].model));
    }
  };
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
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

struct Counted {
  static inline int alive = 0;
  static inline int copies = 0;
  Counted() { ++alive; }
  Counted(const Counted& /*other*/) { ++alive, ++copies; }
  Counted& operator=(const Counted&) = default;
  ~Counted() { --alive; }
};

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
  EXPECT_EQ(Counted::copies, 4);
  int visited = 0;
  table.diff(snapshot, [&](Id, const Counted*, const Counted*) { ++visited; });
  EXPECT_LE(visited, 4);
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
