#include <algorithm>
#include <array>
#include <random>
#include <thread>

#include <gtest/gtest.h>

#include "save/table.hpp"

namespace save {
namespace {

static_assert(std::ranges::random_access_range<const Array<int>>);

template <class T>
struct ModelledArray {
  Array<T> array;
  std::vector<T> model;

  bool agrees() const { return std::ranges::equal(array, model); }

  /// Patches `before` in ranges of three pages.
  bool diff_leads_here_from(const ModelledArray& before) const {
    std::vector<T> patched = before.model;
    patched.resize(std::min(patched.size(), model.size()));
    bool right = true;
    constexpr std::size_t range = 3 * Array<T>::page_size;
    for (std::size_t first = 0; first < model.size(); first += range) {
      array.diff_pages(before.array, first, first + range, [&](std::size_t at, auto was, auto is) {
        right &= at >= first && at + is.size() <= first + range && at <= patched.size() &&
                 was.size() == std::min(is.size(), patched.size() - at) &&
                 std::ranges::equal(was, std::span(patched).subspan(at, was.size()));
        patched.resize(std::max(patched.size(), at + is.size()));
        std::ranges::copy(is, std::span(patched).subspan(at).begin());
      });
    }
    return right && patched == model;
  }
};

struct Wide {
  std::array<std::uint64_t, 16> numbers{7};
  bool operator==(const Wide&) const = default;
};

template <class T>
void check_against_vector(std::size_t largest, auto value_of) {
  std::mt19937_64 random(2);
  std::array<ModelledArray<T>, 4> copies;
  for (int step = 0; step < 400; ++step) {
    auto& one = copies[random() % copies.size()];
    auto& other = copies[random() % copies.size()];
    auto& [array, model] = one;
    const T value = value_of(random());
    const auto what = random() % 16;
    if (what < 4) {
      one = other;
    } else if (what < 7) {
      model.resize(random() % largest >> random() % 8);
      array.resize(model.size());
    } else if (what < 9 || model.empty()) {
      model.push_back(value);
      array.push_back(value);
    } else if (what == 9) {
      model.pop_back();
      array.pop_back();
    } else if (what == 10) {
      array.edit_all([&](std::size_t i, T& element) {
        if (i % 3 == 0) element = model[i] = value;
      });
    } else {
      for (int i = 0; i < 10; ++i) {
        const std::size_t index = random() % model.size();
        array.set(index, model[index] = value);
        ASSERT_EQ(array[index], value);
      }
    }
    ASSERT_TRUE(one.agrees() && one.diff_leads_here_from(other)) << "step " << step;
    ASSERT_EQ(array == other.array, model == other.model);
  }
  for (const auto& copy : copies) EXPECT_TRUE(copy.agrees());
}

TEST(Array, AgreesWithVectorOfPlainStructs) {
  check_against_vector<Wide>(6000, [](std::uint64_t bits) { return Wide{{bits}}; });
}

TEST(Array, AgreesWithVectorOfStrings) {
  check_against_vector<std::string>(1000, [](std::uint64_t bits) { return std::to_string(bits); });
}

TEST(Array, TakesARangeAndARecordDeclaredInsideItsState) {
  struct State {
    struct Cell {
      int height = 4;
    };
    Array<Cell> cells{std::from_range, std::vector<Cell>{{1}, {2}}};
    Table<Cell, int> named;
  };
  const State state;
  EXPECT_EQ(state.cells.back().height, 2);
  EXPECT_EQ(state.named.get(0).height, 4);
}

TEST(Array, AHugeOneCostsOnlyWhatIsWritten) {
  Array<int> array(std::size_t{1} << 40);
  const Array<int> before = array;
  array.set(array.size() - 1, 5);
  int pages = 0;
  array.diff_pages(before, 0, array.size(), [&](std::size_t, auto, auto) { ++pages; });
  EXPECT_EQ(pages, 1);
  EXPECT_EQ(array.back(), 5);
  EXPECT_EQ(before.back(), 0);
}

TEST(Array, OwnedPagesCoverTheirRangeAndNoSnapshot) {
  Array<int> array(10'000);
  array.edit_all([](int& element) { element = 1; });
  const Array<int> before = array;
  std::jthread([spans = array.own_pages(100, 9000)] {
    for (const std::span<int> span : spans) std::ranges::fill(span, 2);
  }).join();
  EXPECT_EQ(std::ranges::count(before, 1), 10'000);
  EXPECT_EQ(std::ranges::count(array, 2), 9000);
  EXPECT_EQ(std::ranges::find(array, 2) - array.begin(), 100);
}

TEST(Array, ElementsLargerThanTheStackNeverGoOnIt) {
  using Huge = std::array<char, 20 << 20>;
  Array<Huge> array(1);
  array.edit(0, [](Huge& huge) { huge.back() = 1; });
  array.push_back(array[0]);
  array.resize(3);
  EXPECT_EQ(array[1].back(), 1);
  EXPECT_EQ(array[2].back(), 0);
}

TEST(ArrayDeathTest, MisuseIsCaught) {
  Array<int> array(3);
  EXPECT_DEATH(array.set(3, 0), "outside its Array");
  EXPECT_DEATH(array.edit_all([&](int&) { array.pop_back(); }), "inside edit");
}

}  // namespace
}  // namespace save
