#pragma once

#include <cstdint>

#include "save/limits.hpp"

namespace save::detail {

/// Precedes a zstd frame that holds some records of one table: their sizes, their names and their
/// values, each kind together because that compresses best.
struct BlockHeader {
  std::uint16_t table = 0;  ///< Its position in the file's header.
  std::uint32_t count = 0;
  std::uint32_t raw_size = 0;
  std::uint32_t packed_size = 0;

  /// Not serialize(), since the format's version covers it and it needs none of its own.
  void fields(auto& ar) { ar(table, count, raw_size, packed_size); }
};

/// In place of the size of an erased record.
inline constexpr std::uint32_t erased_record = UINT32_MAX;

/// A block ends with the record that takes it past this, so that it stays in the processor's cache.
inline constexpr std::size_t block_target_bytes = 128U << 10;
inline constexpr std::size_t block_limit_bytes = limits::record_bytes + 2 * block_target_bytes;

/// A record's size and the two lengths of its name.
inline constexpr std::size_t record_overhead = 6;

}  // namespace save::detail
