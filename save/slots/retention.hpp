#pragma once

#include <cstdint>
#include <vector>

#include "save/base/checkpoint.hpp"

namespace save::detail {

/// How much history a slot keeps.
struct Retention {
  std::uint64_t bytes = 32U << 20;
  std::uint64_t whole_states = 8;  ///< The cap is this many states, if that is more than `bytes`.
  std::size_t files = 90;
  Duration recent = std::chrono::minutes(10);
};

/// What retention needs to know of a sound save file.
struct FileSpan {
  CheckpointId first;
  CheckpointId last;
  Duration from{};
  Duration to{};
  std::uint64_t bytes = 0;
  std::uint64_t state_bytes = 0;  ///< Up to the end of its first frame.
  bool holds_tip = false;
  bool holds_bookmark = false;
  std::optional<std::uint64_t> left_at_tick;  ///< If the player went back in time from it.
};

/// The positions of the files to remove. Keeps every tip, the two latest files and, outside the
/// cap, every bookmark. Then, while the cap allows: points left behind, recent play, and older
/// history with gaps that grow with age. `now` is the play time of the line being played.
std::vector<std::size_t> files_to_prune(const std::vector<FileSpan>& files,
                                        const Retention& retention, Duration now);

}  // namespace save::detail
