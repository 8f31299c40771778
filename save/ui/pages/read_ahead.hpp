#pragma once

#include <optional>

#include "save/autosave/keeper.hpp"
#include "save/ui/widgets/canvas.hpp"

namespace save::ui {

/// Decodes the slot that the player lingers on, so that loading it is instant.
class ReadAhead {
 public:
  explicit ReadAhead(Keeper& keeper) : keeper_(keeper) {}
  ReadAhead(const ReadAhead&) = delete;
  ReadAhead& operator=(const ReadAhead&) = delete;
  ~ReadAhead();

  /// Call in each frame with the highlighted slot. Returns whether it has been read. Reading checks
  /// more than listing does, so `slot` is corrected if it turns out to be damaged.
  bool update(Canvas& canvas, Slot& slot);

  /// For when the keeper may have read something else since.
  void start_over() { id_ = {}; }

 private:
  Keeper& keeper_;
  SlotId id_;
  float seconds_ = 0;
  bool done_ = false;
  std::optional<Task<Loaded>> task_;
};

}  // namespace save::ui
