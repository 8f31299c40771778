#pragma once

#include <optional>
#include <string>
#include <vector>

#include "save/codec/schema.hpp"
#include "save/format/envelope.hpp"
#include "save/format/frame.hpp"
#include "save/format/label.hpp"

namespace save::detail {

/// How much of a file has been read.
enum class Depth : std::uint8_t {
  header,
  frames,    ///< Every summary, and the whole of the last frame unless it is the first.
  verified,  ///< Every byte.
};

/// What is known about one file in a slot.
struct SlotFile {
  enum class Condition : std::uint8_t {
    intact,
    unfinished,  ///< The last frame is incomplete, as after a crash. The rest is good.
    damaged,
    unreadable,  ///< The system would not read it, twice.
    newer,
  };

  std::string name;
  FileKind kind = FileKind::save;
  Depth depth = Depth::header;
  Condition condition = Condition::intact;
  std::string problem;  ///< Completes "The file is damaged:" or "cannot be read:".
  std::uint64_t size = 0;
  std::int64_t stamp = 0;

  std::optional<Label> label;
  std::optional<FileHeader> header;
  std::vector<Frame> frames;  ///< Those before the first bad one: the ones that can be loaded.
  std::optional<Duration> reached;  ///< The play time of the last frame found, loadable or not.

  bool is_sound() const {
    return condition == Condition::intact || condition == Condition::unfinished;
  }
  bool is_harmed() const {
    return condition == Condition::damaged || condition == Condition::unreadable;
  }

  /// The library named it, so it may also remove it. Other programs' copies are read and left.
  bool is_ours() const;

  /// Its damage has been reported and dealt with.
  bool is_set_aside() const { return name.ends_with(set_aside_suffix); }
  static constexpr std::string_view set_aside_suffix = ".damaged";

  /// Null if it has no such loadable frame.
  const Frame* find(CheckpointId id) const;
};

/// Nothing if the file is gone, or is some other program's.
std::optional<SlotFile> read_slot_file(FileSystem& files, const Path& path, const Schema& schema,
                                       Depth depth);

/// The tables that a file written by this build lists.
std::vector<TableVersion> table_versions(const Schema& schema);

}  // namespace save::detail
