#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "save/archive.hpp"

namespace save::detail {

struct Column;

/// How one state differs from another, ready for a frame.
struct Changes {
  std::string blocks;
  std::uint64_t count = 0;    ///< Records added, changed or erased.
  std::uint64_t hash = 0;     ///< To be added to the earlier state's hash.
  std::int64_t records = 0;   ///< To be added to its number of records.
  std::int64_t raw_size = 0;  ///< To be added to its size before compression.
};

/// Encodes, hashes and compresses the records that differ between two states.
class RecordWriter {
 public:
  enum class Output { blocks, hash_only };
  explicit RecordWriter(Output output = Output::blocks) : output_(output) {}

  /// All of `after` if `before` is null. Throws Error (refused) past a limit.
  Changes write(std::span<const Column> columns, const void* before, const void* after) &&;

  template <class T>
  void add(Id id, const T* was, const T* is) {
    add_bytes(id, encode(old_value_, was), encode(new_value_, is));
  }

 private:
  using Value = std::optional<std::string_view>;

  template <class T>
  static Value encode(Encoder& encoder, const T* record) {
    if (record == nullptr) return std::nullopt;
    encoder.clear();
    return encoder(*record).bytes();
  }

  void add_bytes(Id id, Value was, Value is);
  void end_block();

  Output output_;
  Changes changes_;
  Encoder old_value_;
  Encoder new_value_;

  std::uint16_t table_ = 0;
  std::uint64_t table_seed_ = 0;
  std::uint32_t block_count_ = 0;
  std::string_view previous_name_;
  Encoder names_;
  Encoder sizes_;
  Encoder values_;
};

}  // namespace save::detail
