#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "save/autosave/status.hpp"
#include "save/autosave/task.hpp"
#include "save/slots/store.hpp"

namespace save {

struct Options {
  /// Where the slots are. It is made by the first save.
  Path folder;

  /// How often a snapshot is taken during safe play.
  Duration snapshot_interval = std::chrono::seconds(1);

  /// The least time between routine writes, and so about what a power cut can cost.
  Duration write_interval = std::chrono::seconds(1);

  /// How long after a failed write the next is tried.
  Duration retry_interval = std::chrono::seconds(1);

  std::shared_ptr<FileSystem> files = system_files();
  WallClock clock = system_time;
};

/// What the game says about the tick that has just ended.
struct Moment {
  /// Whether the player did something. An idle game writes nothing and adds no play time.
  bool active = true;

  /// Why this is no moment to come back to, such as "in a fight". Empty if it is safe.
  std::string_view unsafe;
};

struct NewSlot {
  std::string name;
  bool test = false;
  Duration played{};  ///< Inherited, when it branches from another slot.
};

/// All of Saves that does not need the state's type: what a load screen works with.
///
/// Call it from one thread. No call touches the disk or waits for one that does, except Task::get()
/// and the destructor. The tasks do what Store's calls of the same names do, after every save that
/// was asked for before them has been tried.
class Keeper {
 public:
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;

  const Path& folder() const;
  const std::shared_ptr<FileSystem>& files() const;
  const std::optional<SlotId>& current() const { return current_; }
  Status status() const;

  /// What has been saved or has failed since the last call, in order.
  std::vector<Event> take_events();

  /// Saves at the next safe update(), whatever the intervals: for a quest step, a new level, or
  /// opening a menu. A mark is shown on the timeline.
  void save_soon(std::optional<Mark> mark = {});

  void set_write_interval(Duration interval) { write_interval_ = interval; }

  /// For a game that gives no Game::paint. When wants_picture() is true, about twice a minute,
  /// capture a small picture of the next frame and offer it.
  bool wants_picture() const;
  void offer_picture(Pixels pixels);

  /// Ends play in the current slot, if there is one. What waits is still written, and tried again
  /// if that fails. Call Saves::finish() first to keep the exact moment.
  void leave();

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
  Task<> remove(SlotId id);
  Task<> undo_remove(SlotId id);
  Task<> purge(SlotId id);

 protected:
  Keeper(Options options, const std::shared_ptr<const Schema>& schema);

  /// Leaves the current slot, and waits until what is unwritten has had one more try.
  ~Keeper();

  // Saves describes these. Each takes its own snapshot of `state`.
  Result<SlotId> start(NewSlot slot, const void* state);
  void resume(const Loaded& loaded, const void* running);
  bool advance(Duration elapsed, Moment moment);  ///< Whether autosave() is to be called.
  void autosave(const void* state);
  Task<Checkpoint> bookmark(const void* state, std::string name);
  enum class Copies : std::uint8_t { one, two };
  Task<Checkpoint> save_now(const void* state, Copies copies);
  Task<std::vector<SlotId>> save_elsewhere(const void* state, Path folder, std::string name);
  void discard(AnyState garbage);

 private:
  struct Workers;
  struct Rhythm;

  std::unique_ptr<Workers> workers_;
  std::unique_ptr<Rhythm> rhythm_;
  std::optional<SlotId> current_;
  Duration snapshot_interval_;
  Duration write_interval_;
};

}  // namespace save
