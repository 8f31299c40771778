#pragma once

#include <algorithm>
#include <concepts>
#include <map>
#include <memory>
#include <type_traits>
#include <utility>
#include <vector>

#include "save/state/id.hpp"
#include "save/state/table_entries.hpp"

namespace save {

/// A map from keys to plain structs, whose copies are snapshots. A key is an Id, an integer, an
/// enum, a std::string or a small struct of those, and needs no hash. Memory follows the records.
///
/// A copy takes O(1) and shares every page of records; the first edit of a shared page copies that
/// page. A table belongs to one thread. Its copy may go to another, and any number of threads may
/// read and copy a copy that nobody edits. Whichever thread drops the last holder of a snapshot
/// frees the pages that only it had.
///
/// There is no mutable reference to keep, so nothing can reach into a snapshot. A pointer from
/// find() lasts until the table is next changed.
template <class T, class Key = Id>
class Table {
 public:
  using Record = T;
  using key_type = Key;

  Table() = default;
  Table(const Table& other) : entries_(other.settled().entries_) {}
  Table(Table&& other) noexcept { swap(other); }
  Table& operator=(const Table& other) { return this == &other ? *this : *this = Table(other); }
  Table& operator=(Table&& other) noexcept {
    Table(std::move(other)).swap(*this);
    return *this;
  }

  std::size_t size() const { return entries_.size() + (deferred_ ? deferred_->growth : 0); }
  bool empty() const { return size() == 0; }
  bool contains(const Key& key) const { return find(key) != nullptr; }

  /// Null if there is no such record. An Id or an integer is not hashed.
  const T* find(const Key& key) const {
    if (const Waiting* waiting = waiting_for(key)) return waiting->record_or_null();
    return entries_.find(detail::position_of(key), key);
  }

  /// A copy of the record, or a default one if there is none.
  T get(const Key& key) const {
    const T* found = find(key);
    return found == nullptr ? T{} : *found;
  }

  void set(const Key& key, const T& value) { own(key, value); }
  void set(const Key& key, T&& value) { own(key, std::move(value)); }

  /// Calls change(T&), on a default record if there was none, and returns its result by value.
  /// The reference must not outlive the call. `change` may set, edit and erase any record.
  template <std::invocable<T&> Change>
  auto edit(const Key& key, Change&& change) {
    T& record = own(key);
    return editing([&] { return std::forward<Change>(change)(record); });
  }

  /// Calls change(T&) or change(const Key&, T&) on every record, in the order of for_each().
  /// `change` may set, edit and erase any record; those that it adds are not visited.
  template <class Change>
    requires std::invocable<Change&, T&> || std::invocable<Change&, const Key&, T&>
  void edit_all(Change&& change) {
    editing([&] {
      entries_.own_each([&](Entry& entry) {
        if (waiting_for(entry.key) != nullptr) return;
        if constexpr (std::invocable<Change&, T&>) {
          change(entry.record);
        } else {
          change(std::as_const(entry.key), entry.record);
        }
      });
    });
  }

  /// Returns whether there was such a record.
  bool erase(const Key& key) {
    if (!contains(key)) return false;
    if (open_edits_ == 0) {
      entries_.erase(detail::position_of(key), key);
    } else {
      defer(key).erased = true;
      --deferred_->growth;
    }
    return true;
  }

  void clear() { *this = Table(); }

  /// Moves a record to another key. Does nothing if there is none.
  void rename(Key from, const Key& to) {  // NOLINT(performance-unnecessary-value-param)
    if (detail::same_key(from, to) || !contains(from)) return;
    set(to, *find(from));
    erase(from);
  }

  /// Calls visit(const Key&, const T&), which must not change the table. Integers come in rising
  /// order. The order of Ids differs between runs: use sorted() where it matters.
  template <std::invocable<const Key&, const T&> Visit>
  void for_each(Visit&& visit) const {
    entries_.for_each([&](const Entry& entry) {
      if (waiting_for(entry.key) == nullptr) visit(entry.key, entry.record);
    });
    for_each_waiting([&](const Waiting& waiting) {
      if (!waiting.erased) visit(waiting.entry.key, waiting.entry.record);
    });
  }

  /// Every record, by key; Ids go by name.
  std::vector<std::pair<Key, const T*>> sorted() const
    requires std::totally_ordered<Key>
  {
    std::vector<std::pair<Key, const T*>> records;
    records.reserve(size());
    for_each([&](const Key& key, const T& value) { records.emplace_back(key, &value); });
    std::sort(records.begin(), records.end());
    return records;
  }

  /// Calls visit(const Key&, old record or null, new record or null) for each record that differs
  /// from `before`, and perhaps for equal neighbours of one, in the order of for_each(). Shared
  /// pages are skipped unread, so the cost follows the edits since the two were one table.
  template <std::invocable<const Key&, const T*, const T*> Visit>
  void diff(const Table& before, Visit&& visit) const {
    entries_.diff(before.entries_, [&](const Key& key, const T* was, const T* is) {
      if (waiting_for(key) == nullptr && before.waiting_for(key) == nullptr) visit(key, was, is);
    });
    const auto look_up = [&](const Key& key) {
      if (before.contains(key) || contains(key)) visit(key, before.find(key), find(key));
    };
    for_each_waiting([&](const Waiting& waiting) { look_up(waiting.entry.key); });
    before.for_each_waiting([&](const Waiting& waiting) {
      if (waiting_for(waiting.entry.key) == nullptr) look_up(waiting.entry.key);
    });
  }

  friend bool operator==(const Table& a, const Table& b)
    requires std::equality_comparable<T>
  {
    bool equal = a.size() == b.size();
    if (equal)
      a.diff(b, [&](const Key&, const T* x, const T* y) { equal = equal && x && y && *x == *y; });
    return equal;
  }

 private:
  using Entry = detail::TableEntry<T, Key>;

  /// A record that was added or erased inside an edit. Doing that to a page would move the record
  /// being edited, so it waits here, and hides what the pages have, until the edit returns.
  struct Waiting {
    Waiting(std::uint64_t position, const Key& key) : entry(position, key) {}
    const T* record_or_null() const { return erased ? nullptr : &entry.record; }

    Entry entry;
    bool erased = true;
  };
  struct Deferred {
    std::multimap<std::uint64_t, Waiting> records;  ///< By position.
    std::size_t growth = 0;                         ///< What they add to the size; may wrap.
  };

  Waiting* waiting_for(const Key& key) const {
    if (!deferred_) [[likely]]
      return nullptr;
    return find_waiting(key);
  }

  [[gnu::noinline]] Waiting* find_waiting(const Key& key) const {
    auto [at, end] = deferred_->records.equal_range(detail::position_of(key));
    while (at != end && !detail::same_key(at->second.entry.key, key)) ++at;
    return at == end ? nullptr : &at->second;
  }

  void for_each_waiting(auto visit) const {
    if (!deferred_) return;
    for (const auto& [position, waiting] : deferred_->records) visit(waiting);
  }

  Waiting& defer(const Key& key) {
    if (Waiting* waiting = waiting_for(key)) return *waiting;
    if (!deferred_) deferred_ = std::make_unique<Deferred>();
    const std::uint64_t position = detail::position_of(key);
    return deferred_->records
        .emplace(std::piecewise_construct, std::tie(position), std::tie(position, key))
        ->second;
  }

  template <class... Value>
  T& own(const Key& key, Value&&... value) {
    const std::uint64_t position = detail::position_of(key);
    if (open_edits_ == 0 ||
        (waiting_for(key) == nullptr && entries_.find(position, key) != nullptr)) [[likely]] {
      return entries_.own(position, key, std::forward<Value>(value)...);
    }
    Waiting& waiting = defer(key);
    if constexpr (sizeof...(value) != 0) {
      ((waiting.entry.record = std::forward<Value>(value)), ...);
    } else if (waiting.erased) {
      waiting.entry.record = std::move(*std::make_unique<T>());
    }
    if (std::exchange(waiting.erased, false)) ++deferred_->growth;
    return waiting.entry.record;
  }

  auto editing(auto call) {
    struct Closer {
      Table& table;
      // NOLINTNEXTLINE(performance-noexcept-destructor): running out of memory is the caller's to
      // see.
      ~Closer() noexcept(false) {
        if (table.deferred_ && table.open_edits_ == 0) [[unlikely]]
          table.apply_deferred();
      }
    } const closer{*this};
    const detail::OpenEdit open(open_edits_);
    return call();
  }

  void apply_deferred() {
    const std::unique_ptr<Deferred> deferred = std::move(deferred_);
    for (auto& [position, waiting] : deferred->records) {
      if (waiting.erased) {
        erase(waiting.entry.key);
      } else {
        entries_.own(position, waiting.entry.key, std::move(waiting.entry.record));
      }
    }
  }

  void swap(Table& other) noexcept {
    settled();
    other.settled();
    entries_.swap(other.entries_);
  }

  const Table& settled() const {
    detail::require_no_edit(open_edits_);
    return *this;
  }

  detail::TableEntries<T, Key> entries_;
  std::unique_ptr<Deferred> deferred_;  ///< Null outside an edit.
  int open_edits_ = 0;
};

}  // namespace save
