#pragma once

#include <memory>
#include <optional>

#include "save/slots/loaded.hpp"
#include "save/slots/retention.hpp"
#include "save/slots/saves_folder.hpp"

namespace save::detail {

/// A state on its way to the disk.
struct Snapshot {
  AnyState state;
  Duration played{};  ///< Since the writer was made.
  std::vector<Mark> marks;
  std::optional<std::string> bookmark;
  std::shared_ptr<const Pixels> picture;  ///< From a game that cannot paint.
  bool idle = false;
};

/// When a writer begins a new file or stores a thumbnail, and what it prunes.
struct WritePolicy {
  Duration file_time = std::chrono::minutes(5);
  Duration picture_time = std::chrono::seconds(30);
  Retention retention;
};

/// Writes one run's checkpoints to one slot. Making it does no I/O; each call does its own before
/// it returns, and throws Error. After a failure all that was written stands, and calling again
/// begins a new file.
class SlotWriter {
 public:
  /// For a new slot, which the first commit makes.
  SlotWriter(SavesFolder& folder, SlotId id, Label label, Duration played,
             const WritePolicy& policy = {});

  /// To play on from a loaded moment. If that is not the slot's only tip, or it was chosen from
  /// several, the first commit records going back even if the state has not changed.
  SlotWriter(SavesFolder& folder, const Loaded& loaded, const WritePolicy& policy = {});

  SlotWriter(const SlotWriter&) = delete;
  SlotWriter& operator=(const SlotWriter&) = delete;
  ~SlotWriter() { unlock(); }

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
  void tidy();

  /// Lets others have the slot. The next call takes it again.
  void unlock();

 private:
  struct OpenFile {
    std::unique_ptr<FileSystem::Writer> writer;
    Path path;
    std::uint64_t id = 0;
    std::uint64_t size = 0;
    std::uint64_t first_frame_end = 0;
    Duration begun_at{};
    Duration pictured_at{};

    // Of the frames after the first.
    std::uint64_t record_bytes = 0;
    std::uint64_t load_work = 0;
  };

  Inventory survey() const;
  void open();
  void inherit(Inventory& inventory);
  void retake_if_disturbed();
  void make_folder();
  std::int64_t next_stamp();
  bool needs_new_file(Duration played) const;
  Checkpoint describe(const Snapshot& snapshot, const Changes& changes);
  std::string picture_of(const Snapshot& snapshot) const;
  void begin_file(const Snapshot& snapshot, Checkpoint& checkpoint);
  bool is_where_it_was(const OpenFile& file) const;
  bool append(const Snapshot& snapshot, const Checkpoint& checkpoint, const Changes& changes);

  SavesFolder& folder_;
  std::shared_ptr<const Schema> schema_;
  SlotId id_;
  WritePolicy policy_;
  Label label_;
  std::shared_ptr<Reservation> reservation_;
  SavesFolder::Lock lock_;

  bool chosen_ = false;
  bool opened_ = false;
  bool going_back_ = false;
  bool may_be_missing_ = false;  ///< The slot was disturbed, and may not hold last_ any more.
  bool has_two_copies_ = false;
  bool tidying_due_ = false;
  bool noted_as_played_ = false;

  /// Counts tries, since a failed write may yet have landed.
  CheckpointId newest_id_{.run = random_id()};
  std::vector<CheckpointId> ancestry_;
  std::vector<CheckpointId> passed_over_;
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
