#pragma once

#include <optional>
#include <vector>

#include "game/rules/step.hpp"
#include "game/state/time.hpp"
#include "save/store.hpp"

namespace game::app {

/// Turns milestones into marks for the timeline. One that is undone and done again is marked once.
class MilestoneMarks {
 public:
  std::optional<save::Mark> mark(const Milestone& milestone, Tick now);
  void rewound_to(Tick now);

 private:
  struct Marked {
    save::Mark mark;
    Tick tick = 0;
    bool undone = false;
  };

  std::vector<Marked> marked_;
};

}  // namespace game::app
