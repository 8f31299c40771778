#pragma once

// The parts of a save file: a header, then one frame for each checkpoint. See docs/format.md.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "save/base/checkpoint.hpp"
#include "save/format/header.hpp"
#include "save/format/source.hpp"

namespace save::detail {

/// Keeps sums of times and sizes far from overflow.
inline constexpr std::int64_t largest_count = std::int64_t{1} << 60;

inline bool is_play_time(Duration time) {
  return time >= Duration() && time <= Duration(largest_count);
}

/// A checksummed range of a file.
struct Section {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  std::uint64_t checksum = 0;

  std::uint64_t end() const { return offset + size; }
  bool is_intact(Source& source) const { return source.checksum(offset, size) == checksum; }

  /// Throws Error (damaged).
  std::string_view read(Source& source) const;
};

struct FrameSections {
  Section about;
  Section picture;  ///< Empty in most frames.
  Section records;
};

struct Frame : FrameSections {
  Checkpoint checkpoint;
};

/// All of a frame but its records, which follow it. `previous` is the summary in the frame before,
/// if there is one: an unchanged summary is not stored again.
std::string begin_frame(std::uint64_t file, std::uint64_t offset, const Checkpoint& checkpoint,
                        const Summary* previous, std::string_view picture,
                        std::span<const ByteWriter> records);

/// Reads the frame at `offset`, checking its header and summary but not its picture or records.
/// Throws Error (damaged).
Frame read_frame(Source& source, const FileHeader& header, std::uint64_t offset,
                 const std::shared_ptr<const Summary>& previous);

/// The first offset at or after `from` where a frame was begun.
std::optional<std::uint64_t> find_frame(Source& source, const FileHeader& header,
                                        std::uint64_t from);

}  // namespace save::detail
