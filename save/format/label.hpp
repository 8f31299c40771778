#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "save/base/checkpoint.hpp"

namespace save::detail {

/// What a slot has that is not game state. Each part carries the revision that last changed it, so
/// labels from two machines merge without losing either's bookmarks.
struct Label {
  struct Pin {
    std::uint64_t revision = 0;
    std::optional<std::string> bookmark;
    bool left_behind = false;
    bool operator==(const Pin&) const = default;
    void serialize(auto& ar) { ar(revision, bookmark, left_behind); }
  };

  std::uint64_t revision = 0;
  std::uint64_t name_revision = 0;
  std::string name;
  bool test = false;
  std::int64_t stamp = 0;  ///< From when the slot was made: orders it if no save can be read.
  std::map<CheckpointId, Pin> pins;  ///< A removed bookmark stays, empty, to outvote its old self.

  /// These throw Error (refused) if the name is too long.
  void rename(std::string new_name);
  void set_bookmark(CheckpointId id, std::optional<std::string> bookmark);

  void leave_behind(CheckpointId id);
  void merge(const Label& other);
  Checkpoint annotated(Checkpoint checkpoint) const;

  bool operator==(const Label&) const = default;
  void serialize(auto& ar) { ar(revision, name_revision, name, test, stamp, pins); }
};

/// Throws Error (refused) if a player's name for something is too long.
void check_title(const std::string& title);

}  // namespace save::detail
