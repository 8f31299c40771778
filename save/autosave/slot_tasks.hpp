#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "save/autosave/options.hpp"
#include "save/autosave/task.hpp"
#include "save/slots/store.hpp"

namespace save {

namespace detail {
struct Workers;
}

/// A Store for a thread that must not wait. Each task does what Store's call of that name does,
/// after every save that was asked for before it has been tried.
class SlotTasks {
 public:
  SlotTasks(const SlotTasks&) = delete;
  SlotTasks& operator=(const SlotTasks&) = delete;

  const Path& folder() const;
  const std::shared_ptr<FileSystem>& files() const;

  Task<std::vector<Slot>> list();
  Task<Slot> inspect(SlotId id);
  Task<std::vector<Checkpoint>> history(SlotId id);
  Task<Pixels> thumbnail(SlotId id, std::optional<CheckpointId> at = {});
  Task<std::vector<DeletedSlot>> bin();

  /// A picture painted from that very moment, or the closest thumbnail if the game cannot paint.
  Task<Pixels> picture(SlotId id, CheckpointId at);

  /// Decodes a moment without taking the slot, so that a load() of it is ready at once.
  Task<Loaded> read_ahead(SlotId id, std::optional<CheckpointId> at = {});

  /// Frees the states that picture() and read_ahead() keep.
  void forget_reads();

  /// Locks and decodes beside the running game, which is untouched until Saves::resume().
  Task<Loaded> load(SlotId id, std::optional<CheckpointId> at = {});

  /// Loads the slot played last, passing over test slots unless asked. If that one cannot be
  /// loaded this fails, and does not open another. Fails with not_found if there is none.
  Task<Loaded> load_newest(bool include_tests = false);

  Task<> rename(SlotId id, std::string name);
  Task<> set_bookmark(SlotId id, CheckpointId at, std::optional<std::string> name);
  Task<SlotId> duplicate(SlotId id, std::string name);
  Task<> export_to(SlotId id, Path file);
  Task<SlotId> import_from(Path file);
  Task<> undo_remove(SlotId id);
  Task<> purge(SlotId id);

  /// Also gives up whatever of that slot could not be written.
  Task<> remove(SlotId id);

  /// Stops trying to write a slot that was left while its writes were failing. Its files stay.
  Task<> give_up(SlotId id);

 protected:
  SlotTasks(Options options, std::shared_ptr<const Schema> schema);

  /// Waits until what is unwritten has had one more try.
  ~SlotTasks();

  detail::Workers& workers() const { return *workers_; }

 private:
  std::unique_ptr<detail::Workers> workers_;
};

}  // namespace save
