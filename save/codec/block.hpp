#pragma once

// A block does one thing to some records of one member. A checkpoint is a run of them.

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "save/codec/bytes.hpp"
#include "save/codec/member_layout.hpp"

namespace save::detail {

/// Also the stretch of an Array that is loaded as one job.
inline constexpr std::size_t most_in_block = 8192;

enum class Operation : std::uint8_t { set, add_difference, patch, erase, resize };

/// A block's records. In an Array they have `positions`, which rise, and otherwise `keys`.
struct Rows {
  Operation operation = Operation::set;
  std::vector<std::string_view> keys;
  std::vector<std::uint64_t> positions;
  std::vector<std::string_view> values;  ///< One with null data() is erased.

  /// Memory for the views above, which lasts as long as they do.
  char* keep(std::size_t bytes) {
    return storage.emplace_back(std::make_unique_for_overwrite<char[]>(bytes)).get();
  }
  std::vector<std::unique_ptr<char[]>> storage;
};

/// A block as it lies in a file.
struct PackedBlock {
  std::size_t member = 0;  ///< Its position in the file's layout.
  Operation operation = Operation::set;
  std::uint64_t count = 0;  ///< Of records; for `resize`, the Array's new size.
  std::uint64_t first = 0;  ///< The lowest and highest positions, in an Array.
  std::uint64_t last = 0;
  std::string_view contents;
  std::size_t file_bytes = 0;

  /// Throws Error (damaged).
  Rows (*unpack)(const PackedBlock&, const MemberLayout&) = nullptr;
};

/// `bases` are the records that `add_difference` takes its differences from.
void write_block(std::size_t member, const MemberLayout& layout, const Rows& rows,
                 const char* const* bases, ByteWriter& out);
void write_resize(std::size_t member, std::uint64_t size, ByteWriter& out);

/// Unpacks nothing. Throws Error (damaged).
std::vector<PackedBlock> split_blocks(std::string_view bytes,
                                      std::span<const MemberLayout> members);

/// Reads keys that each say how many bytes they share with the one before, and then give the rest.
void read_shortened_keys(ByteReader& in, std::size_t count,
                         std::uint64_t (*take_length)(ByteReader&), Rows& rows);

}  // namespace save::detail
