#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "save/state/record.hpp"
#include "save/state/sparse_pages.hpp"
#include "save/state/table_page.hpp"

namespace save::detail {

/// The entries of a Table, in pages that are no larger than they need be. Adding or erasing an
/// entry moves its neighbours. A call that throws loses no entry.
template <class T, class Key>
class TableEntries {
  using Page = TablePage<T, Key>;
  using Place = SparsePages::Place;

 public:
  using Entry = Page::Entry;

  TableEntries() = default;
  TableEntries(const TableEntries& other) : size_(other.size_) {
    pages_.share(other.pages_, Page::type);
  }
  TableEntries& operator=(const TableEntries&) = delete;
  ~TableEntries() {
    check_record<T>();
    pages_.clear(Page::type);
  }

  void swap(TableEntries& other) noexcept {
    pages_.swap(other.pages_);
    std::swap(size_, other.size_);
  }

  std::size_t size() const { return size_; }

  const T* find(std::uint64_t position, const Key& key) const {
    const Entry* entry = find_in(pages_.find(Page::number_of(position)), position, key);
    return entry == nullptr ? nullptr : &entry->record;
  }

  /// The record, which no other table can see. It is assigned or built from `value`, if given.
  template <class... Value>
  T& own(std::uint64_t position, const Key& key, Value&&... value) {
    const Entry* found = find_in(pages_.find_owned(Page::number_of(position)), position, key);
    if (found == nullptr) return make_own(position, key, std::forward<Value>(value)...);
    T& record = const_cast<T&>(found->record);
    ((record = std::forward<Value>(value)), ...);
    return record;
  }

  /// The entry must exist.
  void erase(std::uint64_t position, const Key& key) {
    const Place place = pages_.reach(Page::number_of(position), Page::type);
    Page& page = *page_at(place);
    if (page.size() == 1) {
      pages_.remove(place, Page::type);
    } else {
      const auto index = static_cast<std::size_t>(page.find(position, key) - page.begin());
      auto smaller = Page::with_room(page.size() - 1);
      smaller->append({page.begin(), index}, pages_.owns(place));
      smaller->append({page.begin() + index + 1, page.end()}, pages_.owns(place));
      pages_.replace(place, smaller.release(), Page::type);
    }
    --size_;
  }

  void for_each(auto visit) const { pages_.for_each(PageVisitor(each_entry<const Page>(visit))); }
  void own_each(auto visit) { pages_.own_each(PageVisitor(each_entry<Page>(visit)), Page::type); }

  /// Calls visit(key, was, is), in order of position, for the entries of unshared pages.
  void diff(const TableEntries& before, auto visit) const {
    Cursor was(before.pages_.unshared(pages_));
    Cursor is(pages_.unshared(before.pages_));
    // Keys that share a position are in no order, so a hashed key without a match is looked up.
    const auto in = [](const TableEntries& table, const Entry& entry) {
      return NumberedKey<Key> ? nullptr : table.find(entry.position(), entry.key);
    };
    while (was || is) {
      const bool both = was && is;
      if (both && was->is(is->position(), is->key)) {
        if (!same_bits(was->record, is->record)) visit(is->key, &was->record, &is->record);
        was.next();
        is.next();
      } else if (both ? was->position() <= is->position() : !is) {
        visit(was->key, &was->record, in(*this, *was));
        was.next();
      } else {
        if (in(before, *is) == nullptr) visit(is->key, static_cast<const T*>(nullptr), &is->record);
        is.next();
      }
    }
  }

 private:
  static constexpr std::size_t pages_ahead = 8;

  static Page* page_at(Place place) { return static_cast<Page*>(place.page()); }
  static std::uint64_t number_of(const Entry& entry) { return Page::number_of(entry.position()); }

  static const Entry* find_in(const void* page, std::uint64_t position, const Key& key) {
    return page == nullptr ? nullptr : static_cast<const Page*>(page)->find(position, key);
  }

  template <class Viewed>
  static auto each_entry(auto& visit) {
    return [&visit](std::span<void* const> pages) {
      for (void* page : pages.first(std::min(pages.size(), pages_ahead)))
        prefetch(page, Page::full_bytes);
      for (std::size_t i = 0; i < pages.size(); ++i) {
        if (i + pages_ahead < pages.size()) prefetch(pages[i + pages_ahead], Page::full_bytes);
        for (auto& entry : *static_cast<Viewed*>(pages[i])) visit(entry);
      }
    };
  }

  /// Steps through the entries of some pages.
  class Cursor {
   public:
    explicit Cursor(std::vector<const void*> pages) : pages_(std::move(pages)) { turn_page(); }

    explicit operator bool() const { return entry_ != end_; }
    const Entry* operator->() const { return entry_; }
    const Entry& operator*() const { return *entry_; }
    void next() {
      if (++entry_ == end_) turn_page();
    }

   private:
    void turn_page() {
      if (next_page_ == pages_.size()) return;
      if (next_page_ + pages_ahead < pages_.size())
        prefetch(pages_[next_page_ + pages_ahead], Page::full_bytes);
      const auto* page = static_cast<const Page*>(pages_[next_page_++]);
      entry_ = page->begin();
      end_ = page->end();
    }

    std::vector<const void*> pages_;
    std::size_t next_page_ = 0;
    const Entry* entry_ = nullptr;
    const Entry* end_ = nullptr;
  };

  template <class... Value>
  [[gnu::noinline]] T& make_own(std::uint64_t position, const Key& key, Value&&... value) {
    const Place place = pages_.reach(Page::number_of(position), Page::type);
    const Entry* found = find_in(place.page(), position, key);
    if (found == nullptr) return insert(place, position, key, std::forward<Value>(value)...);
    const auto index = found - page_at(place)->begin();
    T& record = static_cast<Page*>(pages_.own(place, Page::type))->begin()[index].record;
    ((record = std::forward<Value>(value)), ...);
    return record;
  }

  template <class... Value>
  T& insert(Place place, std::uint64_t position, const Key& key, Value&&... value) {
    Page* page = page_at(place);
    const std::uint64_t number = Page::number_of(position);
    // Keys that count up will fill their page, so it is made whole at once.
    const std::size_t least_room =
        std::exchange(last_added_, position) + 1 == position ? Page::capacity : 1;

    if (page == nullptr ||
        (page->size() >= Page::capacity && place.parts(number_of(page->end()[-1]), number))) {
      auto fresh = Page::with_room(least_room);
      T& record = fresh->emplace_back(position, key, std::forward<Value>(value)...).record;
      pages_.add(place, number, fresh.get());
      std::ignore = fresh.release();
      ++size_;
      return record;
    }

    std::size_t index = page->size();
    while (index > 0 && page->begin()[index - 1].position() > position) --index;
    if (index == page->size() && page->has_room() && pages_.owns(place)) {
      page->emplace_back(position, key, std::forward<Value>(value)...);
    } else {
      auto larger = Page::with_room(std::max(least_room, page->size() + 1));
      larger->fill_around(*page, pages_.owns(place), index, position, key,
                          std::forward<Value>(value)...);
      page = larger.release();
      pages_.replace(place, page, Page::type);
    }
    ++size_;
    return (page->size() > Page::capacity ? split(place, index) : page->begin()[index]).record;
  }

  /// Splits an owned page as near its middle as the tree allows. Returns the entry from `index`.
  Entry& split(Place place, std::size_t index) {
    const std::span<Entry> entries(*page_at(place));
    const std::uint64_t first = number_of(entries.front());
    if (first == number_of(entries.back())) return entries[index];
    const int level = Branch::level_between(first, number_of(entries.back()));
    const auto balance = [&](std::size_t at) { return std::min(at, entries.size() - at); };
    std::size_t cut = 0;
    for (std::size_t at = 1; at < entries.size(); ++at) {
      if (balance(at) > balance(cut) && Branch::digit(number_of(entries[at - 1]), level) !=
                                            Branch::digit(number_of(entries[at]), level)) {
        cut = at;
      }
    }

    auto low = Page::with_room(cut);
    auto high = Page::with_room(entries.size() - cut);
    const std::uint64_t second = number_of(entries[cut]);
    const auto fill = [&] {
      low->append(entries.first(cut), true);
      high->append(entries.subspan(cut), true);
    };
    // Copying may fail, so it comes before the tree changes. Moving cannot be undone, so after.
    if constexpr (!std::is_nothrow_move_constructible_v<Entry>) fill();
    pages_.add_half(place, first, second, high.get());
    if constexpr (std::is_nothrow_move_constructible_v<Entry>) fill();
    Entry& wanted = index < cut ? low->begin()[index] : high->begin()[index - cut];
    std::ignore = high.release();
    pages_.replace(pages_.reach(first, Page::type), low.release(), Page::type);
    return wanted;
  }

  SparsePages pages_;
  std::size_t size_ = 0;
  std::uint64_t last_added_ = 0;
};

}  // namespace save::detail
