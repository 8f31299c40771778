#pragma once

// What the library tells about saves without decoding a state.

#include <chrono>
#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "save/base/pixels.hpp"

namespace save {

using Duration = std::chrono::microseconds;
using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

/// The name of a slot's folder. The library makes it up; it is never the player's text.
struct SlotId {
  std::string text;
  auto operator<=>(const SlotId&) const = default;
};

/// A run is one unbroken stretch of play in one slot; its checkpoints count up from 1.
struct CheckpointId {
  std::uint64_t run = 0;
  std::uint64_t sequence = 0;

  /// For example "00c0ffee00c0ffee-17".
  std::string text() const;
  static std::optional<CheckpointId> parse(std::string_view text);

  auto operator<=>(const CheckpointId&) const = default;
  void serialize(auto& ar) { ar(run, sequence); }
};

/// What a load screen shows of a state.
struct Summary {
  struct Line {
    std::string label;  ///< "Quests"
    std::string value;  ///< "2 of 5"
    bool operator==(const Line&) const = default;
    void serialize(auto& ar) { ar(label, value); }
  };

  std::string place;  ///< A change of place gets a new thumbnail.
  std::vector<Line> lines;
  std::map<std::string, std::string> tags;  ///< For the game's own use; not shown.

  bool operator==(const Summary&) const = default;
  void serialize(auto& ar) { ar(place, lines, tags); }
};

/// Something that happened, to be shown on the timeline.
struct Mark {
  enum class Kind : std::uint8_t { progress, place, setback, went_back };
  Kind kind = Kind::progress;
  std::string text;

  bool operator==(const Mark&) const = default;
  void serialize(auto& ar) { ar(kind, text); }
};

/// One saved moment.
struct Checkpoint {
  CheckpointId id;
  Duration played{};       ///< Never decreases within a slot, even after going back.
  WallTime saved_at;       ///< What the clock said. For display only.
  std::int64_t stamp = 0;  ///< Orders checkpoints across slots, whatever the clock did.
  std::uint64_t tick = 0;
  std::uint64_t hash = 0;  ///< state_hash() of the state.
  std::uint64_t records = 0;
  std::shared_ptr<const Summary> summary = std::make_shared<const Summary>();  ///< Never null.
  std::vector<Mark> marks;

  std::optional<std::string> bookmark;  ///< Its name, which may be empty, if this is a bookmark.
  bool idle =
      false;  ///< The world ran on by itself. History keeps only the last of a row of these.
  bool left_behind = false;  ///< The player went back in time from here.
};

/// One playthrough.
struct Slot {
  enum class Status : std::uint8_t {
    ok,
    recovered,     ///< A file is damaged, and an intact checkpoint will load.
    damaged,       ///< Nothing in it loads.
    newer,         ///< A later version of the game wrote it. This one never changes it.
    unreadable,    ///< The system will not read some of it now. Only a chosen moment will load.
    incompatible,  ///< It holds what this build cannot take without loss, and is left alone.
  };

  SlotId id;
  std::string name;
  Status status = Status::ok;
  std::string notice;   ///< Unless the status is ok: what happened, in the player's words.
  bool test = false;    ///< Made in a test mode; Continue should pass over it.
  bool in_use = false;  ///< Another process has it.
  std::int64_t stamp = 0;

  /// The checkpoints from which none descends, newest first. There are several if two machines
  /// played on from one save, and none if the slot is damaged or in a format yet to come.
  std::vector<Checkpoint> tips;
  bool diverged() const { return tips.size() > 1; }
};

/// The slot for Continue, among those that list() gave. Null if there is none.
const Slot* slot_to_continue(const std::vector<Slot>& slots, bool include_tests = false);

/// A slot in the bin.
struct DeletedSlot {
  Slot slot;
  WallTime deleted_at;
  int days_left = 0;  ///< Only days on which the game is played count.
};

/// "12 seconds", "3 minutes" or "2 hours 5 minutes".
std::string in_words(Duration duration);

}  // namespace save
