#pragma once

#include <semaphore>
#include <thread>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/simulated_files.hpp"
#include "tests/support/toy_game.hpp"

namespace save::test {

using support::SimulatedFiles;
using support::Toy;
using testing::ElementsAre;
using testing::HasSubstr;
using Call = SimulatedFiles::Call;
using namespace std::chrono_literals;

/// The toy game at ten ticks a second, in a new slot.
class Autosave : public testing::Test {
 protected:
  explicit Autosave(Game<Toy> game = support::toy_game())
      : saves_({.folder = "/saves", .retry_interval = 1ms, .files = disk_}, std::move(game)),
        id_(saves_.start({"Ada"}, toy_).value()) {
    saved_ticks();
  }

  /// Plays without letting the writer catch up.
  void run(int ticks, Moment moment = {}) {
    for (int i = 0; i < ticks; ++i) {
      toy_.step();
      saves_.update(toy_, 100ms, moment);
    }
  }

  /// Any task waits for the writer to try what came before it.
  void catch_up() { static_cast<void>(saves_.bin().get()); }

  void play(int ticks, Moment moment = {}) {
    for (int i = 0; i < ticks; ++i) {
      run(1, moment);
      catch_up();
    }
  }

  /// Since the last call.
  std::vector<std::uint64_t> saved_ticks() {
    catch_up();
    std::vector<std::uint64_t> ticks;
    for (const Event& event : saves_.take_events()) {
      if (event.outcome) ticks.push_back(event.outcome->tick);
    }
    return ticks;
  }

  void wait_until(const std::function<bool(const Status&)>& holds) {
    while (!holds(saves_.status())) std::this_thread::sleep_for(1ms);
  }

  /// Holds the writer inside its next sync until `unstick_` is released.
  void stick_in_next_write() {
    disk_->before_each([this](Call call, const Path&) {
      if (call != Call::sync || has_stuck_.exchange(true)) return;
      stuck_.release();
      unstick_.acquire();
    });
    run(10);
    stuck_.acquire();
  }

  std::atomic<bool> has_stuck_ = false;
  std::binary_semaphore stuck_{0};
  std::binary_semaphore unstick_{0};
  std::shared_ptr<SimulatedFiles> disk_ = std::make_shared<SimulatedFiles>();
  Toy toy_;
  Saves<Toy> saves_;
  SlotId id_;
};

}  // namespace save::test
