#pragma once

#include <optional>
#include <vector>

#include "game/play/rewinder.hpp"
#include "game/play/script.hpp"

namespace game {

/// A Rewinder for the rest of one script. It records only the ticks that the script will undo,
/// which makes a long play-through much quicker.
class ScriptRewinder {
 public:
  explicit ScriptRewinder(Script script) {
    while (!script.finished()) needed_.push_back(script.next_input().has(Button::rewind));
    std::size_t to_undo = 0;
    for (std::size_t place = needed_.size(); place-- > 0;) {
      if (needed_[place]) {
        ++to_undo;
      } else if (to_undo > 0) {
        --to_undo;
        needed_[place] = true;
      }
    }
  }

  Outcome tick(const Content& content, State& state, Input input) {
    const std::size_t place = place_++;
    if (place >= needed_.size() || !needed_[place]) {
      rewinder_.reset();
      return step(content, state, input);
    }
    if (!rewinder_) rewinder_.emplace(state);
    return rewinder_->tick(content, state, input);
  }

 private:
  std::vector<bool> needed_;
  std::size_t place_ = 0;
  std::optional<Rewinder> rewinder_;
};

}  // namespace game
