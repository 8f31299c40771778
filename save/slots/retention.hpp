#pragma once

// How much of each save a slot keeps. Any first frames of a save stand alone, so keeping less is
// only a matter of length.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "save/base/checkpoint.hpp"

namespace save::detail {

struct Retention {
  /// By default 32 MB or twelve whole states, whichever is more.
  std::optional<std::uint64_t> bytes;

  /// More are merged. With two labels, and a quit's two new saves, a slot has at most 20 files.
  std::size_t files = 15;
};

/// What retention needs to know of a usable save. Each length is from its start to a frame's end.
struct SaveSpan {
  CheckpointId first;
  CheckpointId last;
  Duration from{};
  Duration to{};
  std::uint64_t length = 0;
  std::uint64_t first_length = 0;
  std::uint64_t active_length = 0;  ///< Without the idle frames at its end. 0 if it has no others.
  bool holds_tip = false;
  std::uint64_t bookmarked_length = 0;  ///< To its last bookmark, or 0.
  std::uint64_t left_length = 0;        ///< To the last point that the player went back from, or 0.
  std::uint64_t left_at_tick = 0;
};

struct RetentionPlan {
  std::vector<std::uint64_t> lengths;  ///< To keep of each save.
  std::uint64_t excess = 0;            ///< At least this much of the rest must go.
};

/// Under the cap, leaves out only idle frames and saves that another repeats. Over it, keeps every
/// tip, the two latest saves and, outside the cap, every bookmark; then points left by going back;
/// and shares the rest between recent play, whole, and first frames whose gaps grow with age.
/// `now` is the play time of the line being played.
RetentionPlan plan_retention(std::span<const SaveSpan> saves, const Retention& retention,
                             Duration now);

}  // namespace save::detail
