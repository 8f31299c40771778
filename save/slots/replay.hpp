#pragma once

#include "save/codec/state_builder.hpp"
#include "save/format/slot_file.hpp"

namespace save::detail {

/// Decodes the checkpoints of one file, and keeps what makes the next one cheap. For one thread at
/// a time.
class Replay {
 public:
  /// Chooses the file to decode from. What was decoded is kept if it is the same one.
  void open(const Path& folder, const SlotFile& file);

  bool holds(const Path& folder, CheckpointId id) const {
    return folder == folder_ && file_.find(id) != nullptr;
  }

  /// The state as stored, before the game upgrades it. Throws Error; if that is `damaged`,
  /// failed_at() is the first checkpoint of the file that could not be decoded.
  AnyState state_at(FileSystem& files, CheckpointId id, const OnProgress& on_progress);

  CheckpointId failed_at() const { return file_.frames[failed_frame_].checkpoint.id; }

  /// The blocks of each frame. They last until another file is opened.
  StateBuilder::Frames read_blocks(FileSystem& files);

  /// Reads and checks the file, if state_at() has not yet.
  void prepare(FileSystem& files);

 private:
  Path folder_;
  SlotFile file_;
  std::unique_ptr<char[]> bytes_;
  std::unique_ptr<StateBuilder> builder_;
  std::size_t failed_frame_ = 0;
};

}  // namespace save::detail
