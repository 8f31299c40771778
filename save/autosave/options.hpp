#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "save/os/clock.hpp"
#include "save/os/file_system.hpp"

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

  /// The cap on a slot's size, beside its bookmarks and the two files of its newest state. By
  /// default 32 MB or twelve whole states, whichever is more. With 0 there is no history.
  std::optional<std::uint64_t> history_bytes;
};

/// Takes any std::chrono duration, rounded up so that sixty sixtieths make a whole second.
struct AnyDuration {
  AnyDuration() = default;
  template <class Rep, class Period>
  AnyDuration(std::chrono::duration<Rep, Period> time) {
    if (time > time.zero() && time < std::chrono::years(1))
      rounded = std::chrono::ceil<Duration>(std::chrono::duration<double, Period>(time));
  }

  Duration rounded{};  ///< Zero for a time that no tick can have taken, such as NaN.
};

/// What the game says about the tick that has just ended.
struct Moment {
  /// Whether the player did something. An idle game adds no play time, and is saved once a minute
  /// if it has changed.
  bool active = true;

  /// Why this is no moment to come back to, such as "in a fight". Empty if it is safe.
  std::string_view unsafe;
};

struct NewSlot {
  std::string name;
  bool test = false;
  Duration played{};  ///< Inherited, when it branches from another slot.
};

}  // namespace save
