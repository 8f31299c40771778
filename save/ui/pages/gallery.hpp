#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "save/autosave/keeper.hpp"
#include "save/ui/widgets/canvas.hpp"

namespace save::ui {

/// The pictures of saved moments that a page shows. Only those that are asked for are decoded, on
/// the keeper's threads, and those that have been out of sight longest make room for new ones.
class Gallery {
 public:
  /// What is in sight may take more.
  static constexpr std::size_t most_bytes = 16U << 20;

  explicit Gallery(Keeper& keeper) : keeper_(keeper) {}

  /// The stored picture that is closest before a moment. Null until it is ready, or if there is
  /// none.
  Picture thumbnail(const SlotId& slot, CheckpointId at);

  /// A picture painted from that very moment, or null. One is painted at a time, so a player who
  /// scrubs faster than that skips moments, and builds up no queue.
  Picture painting(const SlotId& slot, CheckpointId at);

  bool has_painting(const SlotId& slot, CheckpointId at) const {
    return entries_.contains({true, slot, at});
  }

  /// The painting that was last finished or asked for, to show while the next is made.
  const Picture& last_painting() const { return last_painting_; }

  /// Call at the end of each frame's drawing.
  void update(Canvas& canvas);

 private:
  using Key = std::tuple<bool, SlotId, CheckpointId>;  ///< True for a painting.

  struct Entry {
    std::optional<Task<Pixels>> task;
    Picture picture;
    std::uint64_t wanted_in = 0;
  };

  void make_room();

  Keeper& keeper_;
  std::map<Key, Entry> entries_;
  std::optional<Key> being_painted_;
  Picture last_painting_;
  std::uint64_t frame_ = 1;
};

}  // namespace save::ui
