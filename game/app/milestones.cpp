#include "game/app/milestones.hpp"

#include <algorithm>

namespace game::app {
namespace {

save::Mark mark_of(const Milestone& milestone) {
  switch (milestone.kind) {
    case MilestoneKind::level: return {save::Mark::Kind::place, milestone.text};
    case MilestoneKind::death: return {save::Mark::Kind::setback, milestone.text};
    default: return {save::Mark::Kind::progress, milestone.text};
  }
}

}  // namespace

std::optional<save::Mark> MilestoneMarks::mark(const Milestone& milestone, Tick now) {
  const Marked made{mark_of(milestone), now};
  const auto again = std::ranges::find_if(
      marked_, [&](const Marked& it) { return it.undone && it.mark == made.mark; });
  if (again == marked_.end()) return marked_.emplace_back(made).mark;
  *again = made;
  return std::nullopt;
}

void MilestoneMarks::rewound_to(Tick now) {
  for (Marked& it : marked_) it.undone = it.undone || it.tick > now;
}

}  // namespace game::app
