#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

#include "save/state/key.hpp"
#include "save/state/page_heap.hpp"
#include "save/state/page_node.hpp"

namespace save::detail {

/// A key and its record. A hashed key keeps its position, so that it is hashed once.
template <class T, class Key>
struct TableEntry {
  struct Nothing {
    explicit Nothing(std::uint64_t /*position*/) {}
  };

  /// The record is built from `value`, or is a default one.
  template <class... Value>
  TableEntry(std::uint64_t at, const Key& name,
             Value&&... value)  // NOLINT(modernize-pass-by-value)
      : hash(at), key(name), record(std::forward<Value>(value)...) {}

  std::uint64_t position() const {
    if constexpr (NumberedKey<Key>) {
      return position_of(key);
    } else {
      return hash;
    }
  }

  bool is(std::uint64_t at, const Key& name) const {
    return (NumberedKey<Key> || position() == at) && same_key(key, name);
  }

  [[no_unique_address]] std::conditional_t<NumberedKey<Key>, Nothing, std::uint64_t> hash;
  Key key;
  T record;
};

/// A few entries in order of position, which follow it in memory.
template <class T, class Key>
class alignas(std::max(alignof(TableEntry<T, Key>), alignof(std::uint32_t))) TablePage {
 public:
  using Entry = TableEntry<T, Key>;

  /// More than this are split, if their numbers differ. An edit copies a whole page, so records
  /// that are dear to copy get few neighbours.
  static constexpr std::uint32_t capacity = std::bit_floor(std::clamp<std::uint32_t>(
      512 / sizeof(Entry), 1, std::is_trivially_copyable_v<Entry> ? 8 : 2));

  static constexpr std::size_t full_bytes = (capacity * sizeof(Entry)) + 8;

  static std::uint64_t number_of(std::uint64_t position) { return position / capacity; }

  struct Free {
    void operator()(TablePage* page) const {
      destroy(page);
      give_block({page, bytes_for(page->room_)});
    }
  };
  using Owner = std::unique_ptr<TablePage, Free>;

  static Owner with_room(std::size_t room) {
    return Owner(new (take_block(bytes_for(room))) TablePage(static_cast<std::uint32_t>(room)));
  }

  static std::size_t bytes_of(const void* page) {
    return bytes_for(static_cast<const TablePage*>(page)->room_);
  }
  static void construct(void* memory, const void* source) {
    const auto& from = *static_cast<const TablePage*>(source);
    auto* page = new (memory) TablePage(from.room_);
    std::uninitialized_copy_n(from.begin(), from.count_, page->begin());
    page->count_ = from.count_;
  }
  static void destroy(void* page) { std::ranges::destroy(*static_cast<TablePage*>(page)); }
  static constexpr PageType type{&bytes_of, &construct, &destroy};

  std::size_t size() const { return count_; }
  bool has_room() const { return count_ < room_; }
  Entry* begin() { return reinterpret_cast<Entry*>(this + 1); }
  Entry* end() { return begin() + count_; }
  const Entry* begin() const { return reinterpret_cast<const Entry*>(this + 1); }
  const Entry* end() const { return begin() + count_; }

  const Entry* find(std::uint64_t position, const Key& key) const {
    if constexpr (!NumberedKey<Key>) {
      prefetch(this, full_bytes);
    } else {
      // Where keys are dense, the entry's address does not wait for the page to arrive.
      const std::size_t guess = position % capacity;
      if (guess < count_ && begin()[guess].key == key) [[likely]]
        return begin() + guess;
    }
    if (end()[-1].position() < position) return nullptr;
    for (const Entry& entry : *this) {
      if (entry.is(position, key)) return &entry;
    }
    return nullptr;
  }

  template <class... Arguments>
  Entry& emplace_back(Arguments&&... arguments) {
    Entry* entry = new (end()) Entry(std::forward<Arguments>(arguments)...);
    ++count_;
    return *entry;
  }

  /// Appends entries of another page: moved if that page is `owned` and moving cannot fail.
  void append(std::span<Entry> entries, bool owned) {
    for (Entry& entry : entries)
      owned ? emplace_back(std::move_if_noexcept(entry)) : emplace_back(std::as_const(entry));
  }

  /// Fills an empty page with another's entries and a new one at `index`. The new one is built
  /// first, as its arguments may refer to the others.
  template <class... Arguments>
  void fill_around(TablePage& source, bool owned, std::size_t index, Arguments&&... arguments) {
    Entry* added = new (begin() + index) Entry(std::forward<Arguments>(arguments)...);
    try {
      append({source.begin(), index}, owned);
    } catch (...) {
      std::destroy_at(added);
      throw;
    }
    ++count_;
    append({source.begin() + index, source.end()}, owned);
  }

 private:
  explicit TablePage(std::uint32_t room) : room_(room) {}

  static std::size_t bytes_for(std::size_t room) {
    return sizeof(TablePage) + room * sizeof(Entry);
  }

  std::uint32_t count_ = 0;
  std::uint32_t room_;
};

}  // namespace save::detail
