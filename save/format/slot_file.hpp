#pragma once

#include <optional>
#include <string>
#include <vector>

#include "save/format/frame.hpp"
#include "save/format/label.hpp"

namespace save::detail {

/// How much of a file has been read.
enum class Depth : std::uint8_t {
  index,  ///< Only what a merged file's index says of it.
  header,
  frames,    ///< Every summary, and the whole of the last frame unless it is the first.
  verified,  ///< Every byte.
};

/// What is known about one label or save in a slot. A merged file has one for each save in it.
struct SlotFile {
  enum class Condition : std::uint8_t {
    intact,
    unfinished,  ///< The last frame is incomplete, as after a crash. The rest is good.
    damaged,
    unreadable,  ///< The system will not read it now.
    newer,       ///< Of a format yet to come.
  };

  std::string name;
  std::uint64_t offset = 0;         ///< In a merged file.
  std::optional<IndexEntry> entry;  ///< Likewise.
  FileKind kind = FileKind::save;
  Depth depth = Depth::header;
  Condition condition = Condition::intact;
  std::string problem;  ///< Completes "The file is damaged:", or is the system's whole sentence.
  std::uint64_t size = 0;
  std::int64_t stamp = 0;

  std::optional<Label> label;
  std::optional<FileHeader> header;
  std::vector<Frame> frames;  ///< Those before the first bad one: the ones that can be loaded.
  std::optional<Duration> reached;  ///< The play time of the last frame found, loadable or not.

  bool is_usable() const {
    return condition == Condition::intact || condition == Condition::unfinished;
  }
  bool is_damaged() const { return condition == Condition::damaged; }

  /// The library named it, so it may also remove it. Other programs' copies are read and left.
  bool is_ours() const;

  /// Its damage has been reported and dealt with.
  bool is_set_aside() const { return name.ends_with(set_aside_suffix); }
  static constexpr std::string_view set_aside_suffix = ".damaged";

  /// Its first checkpoint, or a zero one if that is unknown.
  CheckpointId first() const {
    return header ? header->first : entry ? entry->first : CheckpointId();
  }

  /// Null if it has no such loadable frame.
  const Frame* find(CheckpointId id) const;

  /// Its bytes, from its own envelope on.
  Source open(FileSystem& files, const Path& folder) const;
};

/// Reads a file this deep, or a merged one's index. Gives nothing if it is some other program's.
/// Throws Error (not_found) if it is gone.
std::vector<SlotFile> read_slot_file(FileSystem& files, const Path& path, const LoadPlans& plans,
                                     Depth depth);

/// Reads a save again, this deep. Throws Error (not_found) if it is gone.
SlotFile read_deeper(FileSystem& files, const Path& folder, const SlotFile& known,
                     const LoadPlans& plans, Depth depth);

}  // namespace save::detail
