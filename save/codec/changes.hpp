#pragma once

// From the records that differ between two states to blocks.

#include <functional>
#include <string>
#include <vector>

#include "save/codec/encoder.hpp"
#include "save/codec/member_layout.hpp"

namespace save {

/// A record as a save holds it, for a program that does not have its type.
struct StoredRecord {
  std::string bytes;
  bool operator==(const StoredRecord&) const = default;
};

}  // namespace save

namespace save::detail {

/// How one state differs from another, ready for a frame.
struct Changes {
  std::vector<ByteWriter> blocks;
  std::uint64_t count = 0;      ///< Records added, changed or erased.
  std::uint64_t hash = 0;       ///< To be added to the earlier state's hash.
  std::int64_t records = 0;     ///< To be added to its number of records.
  std::int64_t raw_size = 0;    ///< To be added to its size before compression.
  std::uint64_t load_work = 0;  ///< About how many bytes a load must go through for them.

  void add(Changes more);
};

/// Encodes, compares, hashes and packs records of one member. Throws Error (refused) past a limit.
class ChangeBatch {
 public:
  enum class Output : std::uint8_t { blocks, hash_only };

  ChangeBatch(std::size_t member, const MemberLayout& layout, Output output);

  /// Either record may be null. Equal ones are left out.
  template <class Key, class T>
  void add(const Key& key, const T* was, const T* is) {
    if constexpr (std::same_as<Key, Id>) {
      keys_.append(key.name());
    } else if constexpr (std::same_as<Key, std::string>) {
      keys_.append(key);
    } else {
      keys_(key);
    }
    add_at(keys_.size(), was, is);
  }

  /// The same for an Array, whose positions must rise.
  template <class T>
  void add_at(std::uint64_t position, const T* was, const T* is) {
    const std::size_t was_size = encode(was);
    entries_.push_back({position, was_size, encode(is)});
    if (entries_.size() == most_entries || values_.size() > most_bytes) [[unlikely]]
      flush();
  }

  /// Makes room for about this many changed records of this size.
  void reserve(std::size_t count, std::size_t record_bytes);

  void resize(std::uint64_t size);

  Changes finish() &&;

  static constexpr std::size_t most_entries = 8192;

 private:
  static constexpr std::size_t absent = SIZE_MAX;
  static constexpr std::size_t most_bytes = 2U << 20;

  struct Entry {
    std::uint64_t key;  ///< Where it ends in keys_, or a position.
    std::size_t was_size;
    std::size_t is_size;
  };
  class Sorter;

  template <class T>
  std::size_t encode(const T* record) {
    if (record == nullptr) return absent;
    const std::size_t start = values_.size();
    if constexpr (std::same_as<T, StoredRecord>) {
      values_.append(record->bytes);
    } else {
      values_(*record);
    }
    return values_.size() - start;
  }

  void flush();

  std::size_t member_;
  const MemberLayout& layout_;
  Output output_;
  Encoder keys_{Encoder::Use::for_layout};
  Encoder values_{Encoder::Use::for_layout};
  std::vector<Entry> entries_;
  Changes changes_;
};

/// Runs `fill` on a batch of its own: on a second thread, perhaps, if it is large.
using AddBatch = std::function<void(std::function<void(ChangeBatch&)> fill, bool is_large)>;

}  // namespace save::detail
