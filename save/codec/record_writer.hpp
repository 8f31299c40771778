#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "save/codec/archive.hpp"

namespace save::detail {

struct Column;
template <class T>
class Pipeline;

/// How one state differs from another, ready for a frame.
struct Changes {
  std::vector<std::string> blocks;
  std::uint64_t count = 0;    ///< Records added, changed or erased.
  std::uint64_t hash = 0;     ///< To be added to the earlier state's hash.
  std::int64_t records = 0;   ///< To be added to its number of records.
  std::int64_t raw_size = 0;  ///< To be added to its size before compression.
};

/// Encodes, hashes and compresses the records that differ between two states.
class RecordWriter {
 public:
  enum class Output : std::uint8_t { blocks, hash_only };

  /// All of `after` if `before` is null. Throws Error (refused) past a limit.
  static Changes changes(std::span<const Column> columns, const void* before, const void* after,
                         Output output = Output::blocks);

  /// A Column says how many records its table has, changed or not.
  void begin_table(std::size_t size) { table_size_ = size; }

  /// A Column's way in. Records are taken a batch at a time, so that their names and old values,
  /// which lie all over memory, can be fetched together.
  template <class T>
  void add(Id id, const T* was, const T* is) {
    const std::size_t old_size = encode(was);
    pending_.push_back({id, old_size, encode(is)});
    if (pending_.size() == batch_size) add_pending();
  }

 private:
  using Value = std::optional<std::string_view>;
  static constexpr std::size_t batch_size = 32;
  static constexpr std::size_t absent = SIZE_MAX;

  struct Pending {
    Id id;
    std::size_t old_size;
    std::size_t new_size;
  };

  template <class T>
  std::size_t encode(const T* record) {
    if (record == nullptr) return absent;
    const std::size_t start = encoded_.bytes().size();
    return encoded_(*record).bytes().size() - start;
  }

  void add_pending();
  void add_bytes(std::string_view name, Value was, Value is);
  std::size_t block_bytes() const;
  void end_block();

  Changes changes_;
  Pipeline<std::string>* packer_ = nullptr;  ///< Null if only the hash is wanted.
  std::vector<Pending> pending_;
  Encoder encoded_;

  std::uint16_t table_ = 0;
  std::size_t table_size_ = 0;
  std::uint64_t table_seed_ = 0;
  std::uint32_t block_count_ = 0;
  std::string_view previous_name_;
  Encoder sizes_;
  Encoder names_;
  Encoder values_;
};

}  // namespace save::detail
