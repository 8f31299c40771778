#pragma once

// A slot that cannot be read cannot say that it was played last. So the saves folder has an empty
// file whose name says it: ".last-<stamp>-<slot>". Nothing but the order of slots rests on it.

#include <optional>
#include <span>

#include "save/base/checkpoint.hpp"
#include "save/os/file_system.hpp"

namespace save::detail {

/// A hidden name that is a prefix, a number, a dash and the rest.
struct NumberedName {
  std::string whole;
  std::int64_t number = 0;
  std::string rest;

  /// Those of `entries` that have this prefix, the highest number first.
  static std::vector<NumberedName> among(std::span<const FileSystem::Entry> entries,
                                         std::string_view prefix);

  /// Leaves one empty file in `folder` with this prefix, in place of any others. It is not synced.
  static void set(FileSystem& files, const Path& folder, std::string_view prefix,
                  std::int64_t number, std::string_view rest);
};

inline constexpr std::string_view last_played_prefix = ".last-";
inline constexpr std::string_view bin_prefix = ".deleted-";

struct LastPlayed {
  SlotId slot;
  std::int64_t stamp = 0;

  /// Given a saves folder's entries. Nothing if that slot is in the bin.
  static std::optional<LastPlayed> among(std::span<const FileSystem::Entry> entries);

  void write(FileSystem& files, const Path& folder) const {
    NumberedName::set(files, folder, last_played_prefix, stamp, slot.text);
  }
};

}  // namespace save::detail
