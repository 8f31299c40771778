#pragma once

#include <map>

#include "save/base/progress.hpp"
#include "save/format/slot_file.hpp"

namespace save::detail {

/// Decodes checkpoints, keeping some states of the last file so that nearby moments are cheap.
/// Those states share their pages. For one thread at a time.
class Replay {
 public:
  /// Chooses the file to decode from. What was decoded is kept if it is the same one.
  void open(const Path& folder, const SlotFile& file);

  bool holds(const Path& folder, CheckpointId id) const {
    return folder == folder_ && file_.find(id) != nullptr;
  }

  /// The state as stored, before the game upgrades it. Throws Error; if that is `damaged`,
  /// failed_at() is the first checkpoint of the file that could not be decoded.
  AnyState state_at(FileSystem& files, const Schema& schema, CheckpointId id,
                    const OnProgress& on_progress);

  CheckpointId failed_at() const { return failed_at_; }

 private:
  Path folder_;
  SlotFile file_;
  std::map<std::size_t, AnyState> waypoints_;  ///< By frame.
  std::size_t latest_ = 0;                     ///< The one waypoint that may be off the grid.
  CheckpointId failed_at_;
};

}  // namespace save::detail
