#pragma once

#include "save/slots/loaded.hpp"
#include "save/slots/replay.hpp"
#include "save/slots/saves_folder.hpp"

namespace save::detail {

/// Turns a slot's files back into a state. For any threads, which take turns. Throws Error.
class Loader {
 public:
  explicit Loader(const SavesFolder& folder) : folder_(folder) {}

  /// By default the newest intact checkpoint.
  Loaded read(const SlotId& id, std::optional<CheckpointId> at, const OnProgress& on_progress);

  /// Does not look at the folder while the checkpoint is in the file that was read last.
  AnyState peek(const SlotId& id, CheckpointId at, const OnProgress& on_progress);

  /// Frees what makes a second read quick.
  void forget();

 private:
  Loaded decode(const SlotId& id, Inventory& inventory, std::optional<CheckpointId> at,
                const OnProgress& on_progress);

  const SavesFolder& folder_;
  std::mutex mutex_;
  std::optional<Replay> replay_{std::in_place};
};

/// The stored picture that is closest before a checkpoint, by default the newest.
Pixels stored_picture(Inventory& inventory, std::optional<CheckpointId> at);

}  // namespace save::detail
