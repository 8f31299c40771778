#pragma once

#include <memory>
#include <optional>

#include "save/format/envelope.hpp"
#include "save/format/frame.hpp"
#include "save/format/label.hpp"
#include "save/slots/retention.hpp"
#include "save/slots/store.hpp"

namespace save::detail {

/// A state on its way to the disk.
struct Snapshot {
  AnyState state;
  Duration played{};  ///< Since the writer was made.
  std::vector<Mark> marks;
  std::optional<std::string> bookmark;
  std::shared_ptr<const Pixels> picture;  ///< From a game that cannot paint.
};

/// When a writer begins a new file or stores a thumbnail, and what it prunes.
struct Cadence {
  Duration file_time = std::chrono::minutes(5);
  std::uint64_t file_growth = 1U << 20;  ///< Changes must also outweigh the first frame.
  Duration picture_time = std::chrono::seconds(30);
  Retention retention;
};

/// Writes one run's checkpoints to one slot. Making it does no I/O; each call does its own before
/// it returns, and throws Error. After a failure all that was written stands, and calling again
/// begins a new file.
class SlotWriter {
 public:
  /// For a new slot, which the first commit makes.
  SlotWriter(Store& store, SlotId id, Label label, Duration played, const Cadence& cadence = {});

  /// To play on from a loaded moment. If that is not the slot's only tip, or it was chosen from
  /// several, the first commit records going back even if the state has not changed.
  SlotWriter(Store& store, const Loaded& loaded, const Cadence& cadence = {});

  const SlotId& id() const { return id_; }
  const std::optional<Checkpoint>& last() const { return last_; }
  std::uint64_t commits() const { return commits_; }
  std::uint64_t bytes_written() const { return bytes_written_; }

  /// Makes a snapshot durable. Writes and returns nothing if it has nothing new.
  std::optional<Checkpoint> commit(const Snapshot& snapshot);

  /// Makes the bookmarks of earlier commits durable. If this fails, checkpoints can still be
  /// written.
  void write_bookmarks();

  /// Writes none, one or two files, until two intact ones hold the last state committed.
  Checkpoint make_second_copy();

  /// Prunes and repairs, if a file has been begun since the last time. Never fails.
  void keep_up();

 private:
  struct OpenFile {
    std::unique_ptr<FileSystem::Writer> writer;
    Path path;
    std::uint64_t id = 0;
    std::uint64_t size = 0;
    std::uint64_t first_frame_end = 0;
    Duration begun_at{};
    Duration pictured_at{};
  };

  Inventory survey() const;
  void open();
  void inherit(const Inventory& inventory);
  void make_folder();
  std::int64_t next_stamp();
  bool needs_new_file(Duration played) const;
  Checkpoint describe(const Snapshot& snapshot, const Changes& changes);
  std::string picture_of(const Snapshot& snapshot) const;
  void begin_file(const Snapshot& snapshot, Checkpoint& checkpoint);
  bool append(const Snapshot& snapshot, const Checkpoint& checkpoint, const Changes& changes);

  Store& store_;
  SlotId id_;
  Cadence cadence_;
  Label label_;
  std::shared_ptr<FileSystem::Lock> lock_;

  bool chosen_ = false;
  bool opened_ = false;
  bool going_back_ = false;
  bool doubled_ = false;
  bool upkeep_due_ = false;

  CheckpointId newest_id_{.run =
                              random_id()};  ///< Counts tries: a failed write may yet have landed.
  std::vector<CheckpointId> ancestry_;
  Duration played_before_{};
  std::int64_t stamp_ = 0;

  std::optional<Checkpoint> last_;  ///< The last one loaded or committed.
  Snapshot baseline_;               ///< Its state.
  std::int64_t raw_size_ = 0;
  std::optional<OpenFile> file_;
  std::map<CheckpointId, std::string> unwritten_bookmarks_;
  std::uint64_t commits_ = 0;
  std::uint64_t bytes_written_ = 0;
};

}  // namespace save::detail
