#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "save/slots/slot_writer.hpp"
#include "save/store.hpp"
#include "tests/support/simulated_files.hpp"

namespace save::test {

using testing::HasSubstr;

/// A state whose one member is called "it".
template <class T>
struct Holding {
  T it{};
  void serialize(auto& ar) { ar(CEREAL_NVP(it)); }
};

/// One slot, which builds of a game with different types take turns to open.
class Releases {
 public:
  /// Saves the states in turn, and returns the bytes that the last one took.
  template <class State, class... More>
  std::uint64_t write(const State& first, const More&... more) {
    Store store = open<State>();
    detail::SlotWriter writer(store.saves_folder(), id, {}, {});
    std::uint64_t before = 0;
    for (const State* state : {&first, &more...}) {
      before = writer.bytes_written();
      writer.commit({.state = std::make_shared<State>(*state)});
    }
    return writer.bytes_written() - before;
  }

  template <class State>
  Store open(Game<State> game = {}) const {
    return {"/saves", Schema::of(std::move(game)), disk};
  }

  template <class State>
  State read(Game<State> game = {}) const {
    return open(std::move(game)).read(id)->template state<State>();
  }

  /// Expects a load to fail in this way with the slot unchanged, and returns why.
  template <class State>
  std::string refusal(Error::Kind kind, Game<State> game = {}) const {
    const std::size_t before = disk->fingerprint();
    Store store = open(std::move(game));
    const auto loaded = store.load(id);
    EXPECT_EQ(disk->fingerprint(), before);
    if (loaded) return "it loaded";
    EXPECT_EQ(loaded.error().kind(), kind) << loaded.error().message();
    return loaded.error().message();
  }

  /// Whether a tool with none of the types finds every file intact.
  bool verifies() const {
    const auto files = *Store("/saves", Schema::of_any_game(), disk).verify(id);
    return std::ranges::all_of(files, &std::string::empty, &FileReport::problem);
  }

  std::shared_ptr<support::SimulatedFiles> disk = std::make_shared<support::SimulatedFiles>();
  SlotId id{"slot"};
};

}  // namespace save::test
