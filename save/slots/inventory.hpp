#pragma once

#include <vector>

#include "save/format/slot_file.hpp"

namespace save::detail {

/// What a slot's folder holds, and what follows from that. It is worked out from the files'
/// contents each time; their names and dates carry no order, and there is no index to go stale.
class Inventory {
 public:
  /// Reads enough to know the tips. Goes on to read everything if that shows damage or divergence.
  /// Throws Error if the folder cannot be listed.
  Inventory(FileSystem& files, Path folder, const LoadPlans& plans, WallTime now);

  const Path& folder() const { return folder_; }
  const std::vector<SlotFile>& files() const { return files_; }
  FileSystem& file_system() const { return *file_system_; }
  const LoadPlans& plans() const { return *plans_; }

  /// Reads every file at least this deep, or one by its position in files().
  void deepen(Depth depth);
  void deepen(std::size_t file, Depth depth) { deepen(files_[file], depth); }

  /// Whether a file went after it was listed: a writer has moved on, and another look is needed.
  bool is_stale() const { return is_stale_; }

  /// The files from which a checkpoint can be loaded, read at least this deep, best first.
  /// The pointers last until the next call that reads.
  std::vector<const SlotFile*> holders(CheckpointId id, Depth depth);

  /// The same, but throws Error if there are none.
  std::vector<const SlotFile*> require_holders(CheckpointId id, Depth depth);

  /// Records that a checkpoint with good checksums did not decode.
  void mark_damaged(const SlotFile& file, CheckpointId from, const std::string& problem);

  /// The checkpoints from which none descends, the latest first.
  std::vector<Checkpoint> tips() const;

  /// Every checkpoint in the frames that have been read, oldest first.
  std::vector<Checkpoint> history() const;

  /// The ancestry for a run that descends from these checkpoints.
  std::vector<CheckpointId> ancestry_after(const std::vector<CheckpointId>& parents);

  /// All intact labels, merged.
  Label label() const;

  /// Why this build must neither load nor change the slot: newer, or refused.
  std::optional<Error> obstacle() const;
  void require_no_obstacle() const;

  /// A file that the system will not read now, and that may hold the latest play. Or null.
  const SlotFile* unreadable_file() const;

  bool has_saves() const;
  bool has_new_damage() const;

 private:
  void list_files();
  void deepen(SlotFile& file, Depth depth);
  void walk_last_files();
  std::vector<const SlotFile*> tip_files() const;

  FileSystem* file_system_;
  Path folder_;
  const LoadPlans* plans_;
  WallTime now_;
  std::vector<SlotFile> files_;  ///< By run, and within a run the latest first.
  bool is_stale_ = false;
};

}  // namespace save::detail
