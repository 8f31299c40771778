#pragma once

#include <vector>

#include "save/format/slot_file.hpp"

namespace save::detail {

/// What a slot's folder holds, and what follows from that. It is worked out from the files'
/// contents each time; their names and dates carry no order, and there is no index to go stale.
class Inventory {
 public:
  /// Reads every header, and enough frames to know the tips. Goes on to read everything if that
  /// shows damage or divergence. Throws Error if the folder cannot be listed.
  Inventory(FileSystem& files, Path folder, const Schema& schema);

  const Path& folder() const { return folder_; }
  const std::vector<SlotFile>& files() const { return files_; }

  /// Reads every file at least this deep.
  void deepen(Depth depth);

  /// The files from which a checkpoint can be loaded, read at least this deep, best first.
  /// The pointers last until the next call that reads.
  std::vector<const SlotFile*> holders(CheckpointId id, Depth depth);

  /// The same, but throws Error (not_found) if there are none.
  std::vector<const SlotFile*> require_holders(CheckpointId id, Depth depth);

  /// Records that a checkpoint with good checksums did not decode.
  void condemn(const std::string& name, CheckpointId from, const std::string& problem);

  /// Newest first.
  std::vector<Checkpoint> tips() const;

  /// Every checkpoint in the frames that have been read, oldest first.
  std::vector<Checkpoint> history() const;

  /// The ancestry for a run that descends from these checkpoints.
  std::vector<CheckpointId> ancestry_after(const std::vector<CheckpointId>& parents) const;

  /// All intact labels, merged.
  Label label() const;

  bool has_saves() const;
  bool is_newer() const;
  bool has_new_damage() const;

 private:
  void deepen(SlotFile& file, Depth depth);
  void walk_last_files();

  FileSystem* file_system_;
  Path folder_;
  const Schema* schema_;
  std::vector<SlotFile> files_;  ///< By run, and within a run the latest first.
};

}  // namespace save::detail
