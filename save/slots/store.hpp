#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "save/base/checkpoint.hpp"
#include "save/base/progress.hpp"
#include "save/base/result.hpp"
#include "save/codec/schema.hpp"
#include "save/os/clock.hpp"
#include "save/os/file_system.hpp"

namespace save {

namespace detail {
class Inventory;
class Replay;
class SlotWriter;
struct Label;
}  // namespace detail

/// A decoded and validated moment of a slot. Nothing on disk has changed to get it.
struct Loaded {
  Slot slot;
  Checkpoint checkpoint;
  bool chosen = false;  ///< Asked for by its id, which settles a divergence in its favour.
  AnyState any_state;
  const std::type_info* type = nullptr;

  /// The slot's lock, until play resumes and takes it. Null if the slot was only read.
  std::shared_ptr<std::shared_ptr<FileSystem::Lock>> claim;

  template <class State>
  const State& state() const {
    detail::require(*type == typeid(State), "this is not the type of state that was loaded");
    return *static_cast<const State*>(any_state.get());
  }
};

/// The verdict on one file of a slot.
struct FileReport {
  enum class Verdict : std::uint8_t { intact, unfinished, damaged, newer };
  std::string name;
  Verdict verdict = Verdict::intact;
  std::string problem;
  std::uint64_t bytes = 0;
  std::size_t checkpoints = 0;
};

/// A folder of slots. Every call does its I/O before it returns, so this is for tools and worker
/// threads; a game uses Saves. Reading is safe on any threads at once, beside one that makes
/// changes. A change takes the slot's lock, is durable on success, and loses nothing on failure.
class Store {
 public:
  /// How long the bin keeps a slot.
  static constexpr std::chrono::days bin_time{30};

  /// Touches nothing. The folder is made by the first save.
  Store(const Path& folder, std::shared_ptr<const Schema> schema,
        std::shared_ptr<FileSystem> files = system_files(), WallClock clock = system_time);
  ~Store();

  const Path& folder() const { return folder_; }
  const Schema& schema() const { return *schema_; }

  /// Every slot, newest first, from headers and summaries. A missing folder has none.
  Result<std::vector<Slot>> list(const OnProgress& on_progress = no_progress) const;

  /// One slot with every checksum checked, which can show damage that list() cannot see.
  Result<Slot> inspect(const SlotId& id) const;

  /// Every checkpoint that the slot still has, oldest first.
  Result<std::vector<Checkpoint>> history(const SlotId& id) const;

  /// The stored picture that is closest before a checkpoint, by default the newest. The slot may be
  /// in the bin.
  Result<Pixels> thumbnail(const SlotId& id, std::optional<CheckpointId> at = {}) const;

  /// Decodes a checkpoint, by default the newest intact one. What was decoded is kept for the next
  /// call, so a second read of the same or a nearby moment is quick.
  Result<Loaded> read(const SlotId& id, std::optional<CheckpointId> at = {},
                      const OnProgress& on_progress = no_progress) const;

  /// Only the state, for scrubbing through history: it does not look at the folder again while the
  /// checkpoint is in the file that was read last.
  Result<AnyState> peek(const SlotId& id, CheckpointId at,
                        const OnProgress& on_progress = no_progress) const;

  /// Takes the slot's lock and reads, in order to play on. Drops what read() has kept.
  Result<Loaded> load(const SlotId& id, std::optional<CheckpointId> at = {},
                      const OnProgress& on_progress = no_progress);

  /// Frees what read() has kept.
  void forget_reads() const;

  /// Checks every checksum and decodes every checkpoint.
  Result<std::vector<FileReport>> verify(const SlotId& id,
                                         const OnProgress& on_progress = no_progress) const;

  Result<> rename(const SlotId& id, const std::string& name);

  /// Makes or renames a bookmark, or removes it if there is no name.
  Result<> set_bookmark(const SlotId& id, CheckpointId at, const std::optional<std::string>& name);

  /// Makes an earlier moment the newest. What came after it stays in the history.
  Result<Checkpoint> restore(const SlotId& id, CheckpointId at,
                             const OnProgress& on_progress = no_progress);

  /// Copies a slot with all its history. The original may be in use.
  Result<SlotId> duplicate(const SlotId& id, const std::string& name,
                           const OnProgress& on_progress = no_progress);

  /// Packs a slot with all its history into one file. Replaces only an earlier export, and only
  /// with an undamaged slot.
  Result<> export_to(const SlotId& id, const Path& file,
                     const OnProgress& on_progress = no_progress) const;

  /// Makes a new slot from an export or from a single save file.
  Result<SlotId> import_from(const Path& file, const OnProgress& on_progress = no_progress);

  /// Moves a slot to the bin, and drops from the bin what has been there for bin_time.
  Result<> remove(const SlotId& id);
  Result<> undo_remove(const SlotId& id);

  /// Drops a slot from the bin for good, which frees its space.
  Result<> purge(const SlotId& id);

  /// Most recently deleted first.
  Result<std::vector<DeletedSlot>> bin() const;

 private:
  friend class detail::SlotWriter;

  // These throw Error.
  Path path_of(const SlotId& id) const;
  Path path_in_bin(const SlotId& id) const;
  detail::Inventory survey(const SlotId& id) const;
  std::vector<FileSystem::Entry> folders() const;
  Loaded decode(const SlotId& id, std::optional<CheckpointId> at,
                const OnProgress& on_progress) const;
  void edit_label(const SlotId& id,
                  const std::function<void(detail::Label&, detail::Inventory&)>& change);
  SlotId assemble_slot(const std::function<void(const Path&)>& fill);
  void drop_expired();

  /// One lock for each slot serves all of this Store's users.
  std::shared_ptr<FileSystem::Lock> lock(const SlotId& id);
  bool holds_lock(const SlotId& id) const;
  Slot describe(const SlotId& id, const detail::Inventory& inventory) const;

  Path folder_;
  std::shared_ptr<const Schema> schema_;
  std::shared_ptr<FileSystem> files_;
  WallClock clock_;

  mutable std::mutex locks_mutex_;
  std::map<SlotId, std::weak_ptr<FileSystem::Lock>> locks_;

  mutable std::mutex replay_mutex_;
  std::unique_ptr<detail::Replay> replay_;
};

}  // namespace save
