#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "save/base/progress.hpp"
#include "save/base/result.hpp"
#include "save/os/clock.hpp"
#include "save/slots/loaded.hpp"
#include "save/slots/reports.hpp"

namespace save {

namespace detail {
class Loader;
class SavesFolder;
struct Label;
}  // namespace detail

/// A folder of slots. Every call does its I/O before it returns, so this is for tools and worker
/// threads; a game uses Saves. Reading is safe on any threads at once, beside one that makes
/// changes. A change takes the slot's lock, is durable on success, and loses nothing on failure.
class Store {
 public:
  /// How long the bin keeps a slot. Only days on which the game is played count.
  static constexpr std::chrono::days bin_time{30};

  /// Touches nothing. The folder is made by the first save.
  Store(const Path& folder, std::shared_ptr<const Schema> schema,
        std::shared_ptr<FileSystem> files = system_files(), WallClock clock = system_time);
  ~Store();

  const Path& folder() const;
  const Schema& schema() const;

  /// Every slot, the one played last first, from headers and summaries. A missing folder has none.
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

  /// Loads the slot played last, passing over test slots unless asked. If that one cannot be
  /// loaded this fails, and does not open another. Fails with not_found only if there is none.
  Result<Loaded> load_newest(bool include_tests = false,
                             const OnProgress& on_progress = no_progress);

  /// Frees what read() has kept.
  void forget_reads() const;

  /// Checks every checksum and decodes every checkpoint.
  Result<std::vector<FileReport>> verify(const SlotId& id,
                                         const OnProgress& on_progress = no_progress) const;

  Result<std::vector<TableUsage>> usage(const SlotId& id) const;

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
  /// with an undamaged slot. A link is followed.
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

  /// For the library's own writers.
  detail::SavesFolder& saves_folder() { return *folder_; }

 private:
  auto look_into(const SlotId& id, const auto& look) const;
  Result<> edit_label(const SlotId& id,
                      const std::function<void(detail::Label&, detail::Inventory&)>& change);

  std::unique_ptr<detail::SavesFolder> folder_;
  std::unique_ptr<detail::Loader> loader_;
};

}  // namespace save
