#pragma once

// The start of every file that the library writes. Its layout is the same for ever, so that any
// build can tell a newer file from a damaged one.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "save/format/source.hpp"

namespace save::detail {

/// Labels and exports are as they were in format 1, and say so.
inline constexpr std::uint32_t newest_format = 2;

enum class FileKind : std::uint8_t { save, label, bundle };

struct Envelope {
  std::uint32_t format = 1;
  std::int64_t stamp = 0;  ///< Of the first checkpoint, or 0 in a file with none.
  std::string body;

  /// In the file.
  std::uint64_t size() const;
};

/// Throws Error (refused) if the body is past the limit.
std::string seal(FileKind kind, const Envelope& envelope);

/// What the file's first bytes say it is.
std::optional<FileKind> kind_of(Source& source);

/// Throws Error (damaged).
Envelope unseal(Source& source);

/// A name for a new file or folder, or a new run.
std::uint64_t random_id();

/// Ends a file's name, though what a file is never depends on it.
std::string_view extension(FileKind kind);

}  // namespace save::detail
