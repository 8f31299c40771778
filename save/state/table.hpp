#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

#include "save/base/require.hpp"
#include "save/state/id.hpp"
#include "save/state/page_tree.hpp"

namespace save {

/// A map from Id to a plain struct, whose copies are snapshots.
///
/// A copy takes O(1) and shares every page of records; the first edit of a shared page copies that
/// page. A table belongs to one thread. Its copy may go to another, and any number of threads may
/// read and copy a copy that nobody edits. Whichever thread drops the last holder of a snapshot
/// frees the pages that only it had.
///
/// There is no mutable reference to keep, so nothing can reach into a snapshot. A pointer from
/// find() lasts until the table is next changed.
template <class T>
class Table {
  static_assert(std::default_initializable<T> && std::copyable<T> && !std::is_pointer_v<T>,
                "A record is a plain value: default-constructible, copyable, and not a pointer.");
  static_assert(alignof(T) <= alignof(std::max_align_t), "A record may not be over-aligned.");

 public:
  using Record = T;

  Table() = default;
  Table(const Table& other) : pages_(other.settled().pages_), size_(other.size_) {}
  Table(Table&& other) noexcept { *this = std::move(other); }
  Table& operator=(const Table& other) { return *this = Table(other); }
  Table& operator=(Table&& other) noexcept {
    settled();
    other.settled();
    pages_ = std::move(other.pages_);
    size_ = std::exchange(other.size_, 0);
    return *this;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Id id) const { return find(id) != nullptr; }

  /// Null if there is no such record. Hashes nothing.
  const T* find(Id id) const { return record(pages_.find(page_of(id)), slot_of(id)); }

  /// A copy of the record, or a default one if there is none.
  T get(Id id) const {
    const T* found = find(id);
    return found == nullptr ? T{} : *found;
  }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): it is moved, if T can be.
  void set(Id id, T value) { own(id) = std::move(value); }

  /// Calls change(T&), on a default record if there was none, and returns its result by value.
  /// The reference must not outlive the call.
  template <std::invocable<T&> Change>
  auto edit(Id id, Change&& change) {
    const Editing editing(edits_);
    return std::forward<Change>(change)(own(id));
  }

  /// Returns whether there was such a record.
  bool erase(Id id) {
    if (!contains(id)) return false;
    auto* page = static_cast<Page*>(pages_.own(page_of(id)));
    page->records[slot_of(id)] = T{};
    page->present &= ~(1U << slot_of(id));
    --size_;
    if (page->present == 0 && edits_ == 0) pages_.remove(page_of(id));
    return true;
  }

  /// Moves a record to another name. Does nothing if there is none.
  void rename(Id from, Id to) {
    if (from == to || !contains(from)) return;
    set(to, get(from));
    erase(from);
  }

  /// Calls visit(Id, const T&), which must not change the table. The order differs between runs:
  /// use sorted() where it matters.
  template <std::invocable<Id, const T&> Visit>
  void for_each(Visit&& visit) const {
    diff(Table(), [&](Id id, const T* /*before*/, const T* after) { visit(id, *after); });
  }

  /// Every record, by name.
  std::vector<std::pair<Id, const T*>> sorted() const {
    std::vector<std::pair<Id, const T*>> records;
    records.reserve(size_);
    for_each([&](Id id, const T& value) { records.emplace_back(id, &value); });
    std::sort(records.begin(), records.end());
    return records;
  }

  /// Calls visit(Id, old record or null, new record or null) for each record that differs from
  /// `before`, and perhaps for equal neighbours of one. Shared pages are skipped unread, so the
  /// cost follows the edits since the two were one table.
  template <std::invocable<Id, const T*, const T*> Visit>
  void diff(const Table& before, Visit&& visit) const {
    pages_.diff(
        before.pages_, [&](std::uint32_t number, const void* old_page, const void* new_page) {
          for (auto left = present(old_page) | present(new_page); left != 0; left &= left - 1) {
            const auto slot = static_cast<std::uint32_t>(std::countr_zero(left));
            const T* was = record(old_page, slot);
            const T* is = record(new_page, slot);
            if (!same_bits(was, is)) visit(Id::at(number * page_size + slot), was, is);
          }
        });
  }

  friend bool operator==(const Table& a, const Table& b)
    requires std::equality_comparable<T>
  {
    bool equal = a.size_ == b.size_;
    if (equal) a.diff(b, [&](Id, const T* x, const T* y) { equal = equal && x && y && *x == *y; });
    return equal;
  }

 private:
  /// Records that are dear to copy get few neighbours.
  static constexpr std::uint32_t page_size =
      std::is_trivially_copyable_v<T> && sizeof(T) <= 32 ? 8 : 4;

  struct Page {
    std::size_t present = 0;  ///< A bit for each record; the others hold T{}.
    std::array<T, page_size> records{};
  };
  static constexpr detail::PageType page_type{
      .bytes = sizeof(Page),
      .construct =
          [](void* memory, const void* source) {
            source == nullptr ? new (memory) Page
                              : new (memory) Page(*static_cast<const Page*>(source));
          },
      .destroy = [](void* page) { static_cast<Page*>(page)->~Page(); }};

  struct Editing {
    explicit Editing(int& counter) : count(++counter) {}
    ~Editing() { --count; }
    int& count;
  };

  static std::uint32_t page_of(Id id) { return id.index() / page_size; }
  static std::uint32_t slot_of(Id id) { return id.index() % page_size; }
  static std::size_t present(const void* page) {
    return page == nullptr ? 0 : static_cast<const Page*>(page)->present;
  }
  static const T* record(const void* page, std::uint32_t slot) {
    return (present(page) >> slot & 1) == 0 ? nullptr
                                            : &static_cast<const Page*>(page)->records[slot];
  }
  static bool same_bits(const T* a, const T* b) {
    return std::is_trivially_copyable_v<T> && a != nullptr && b != nullptr &&
           std::memcmp(static_cast<const void*>(a), static_cast<const void*>(b), sizeof(T)) == 0;
  }

  T& own(Id id) {
    auto* page = static_cast<Page*>(pages_.own(page_of(id)));
    size_ += 1 - (page->present >> slot_of(id) & 1);
    page->present |= 1U << slot_of(id);
    return page->records[slot_of(id)];
  }

  const Table& settled() const {
    detail::require(edits_ == 0,
                    "a Table was copied or replaced inside edit(); do it after the call");
    return *this;
  }

  detail::PageTree pages_{page_type};
  std::size_t size_ = 0;
  int edits_ = 0;
};

}  // namespace save
