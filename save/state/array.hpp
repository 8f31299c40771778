#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <memory>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "save/state/dense_pages.hpp"
#include "save/state/record.hpp"

namespace save {

/// A dense list of plain structs, whose copies are snapshots. It shares pages and belongs to a
/// thread as a Table does. Elements that were never written take no memory.
///
/// An index out of range stops the program. References and iterators last until the array is next
/// changed.
template <class T>
class Array {
 public:
  using Record = T;
  using value_type = T;
  class const_iterator;

  /// Elements in a page, which is what the first edit after a snapshot copies.
  static constexpr std::size_t page_size = std::bit_floor(
      std::max<std::size_t>((std::is_trivially_copyable_v<T> ? 512 : 256) / sizeof(T), 1));

  Array() = default;
  explicit Array(std::size_t size) : size_(size) {}
  template <std::ranges::input_range Range>
  Array(std::from_range_t /*tag*/, Range&& range) : Array() {
    for (auto&& element : range) push_back(element);
  }
  Array(const Array& other) : size_(other.size_) {
    detail::require_no_edit(other.open_edits_);
    pages_.share(other.pages_, page_type);
  }
  Array(Array&& other) noexcept { swap(other); }
  Array& operator=(const Array& other) { return *this = Array(other); }
  Array& operator=(Array&& other) noexcept {
    Array(std::move(other)).swap(*this);
    return *this;
  }
  ~Array() {
    detail::check_record<T>();
    pages_.clear(page_type);
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  /// Walks a tree of two to four levels. Iterating does so once a page.
  const T& operator[](std::size_t index) const {
    return page(checked(index) / page_size)[index % page_size];
  }
  const T& front() const { return (*this)[0]; }
  const T& back() const { return (*this)[size_ - 1]; }

  const_iterator begin() const { return {*this, 0}; }
  const_iterator end() const { return {*this, size_}; }

  void set(std::size_t index, const T& value) { own(checked(index)) = value; }
  void set(std::size_t index, T&& value) { own(checked(index)) = std::move(value); }

  /// Calls change(T&) and returns its result by value. The reference must not outlive the call.
  /// `change` may set, edit and add elements, but not remove any.
  template <std::invocable<T&> Change>
  auto edit(std::size_t index, Change&& change) {
    const detail::OpenEdit open(open_edits_);
    return std::forward<Change>(change)(own(checked(index)));
  }

  /// Calls change(T&) or change(std::size_t index, T&) on every element, in order, in a tight loop
  /// over each page. Elements that `change` adds are not visited.
  template <class Change>
    requires std::invocable<Change&, T&> || std::invocable<Change&, std::size_t, T&>
  void edit_all(Change&& change) {
    const detail::OpenEdit open(open_edits_);
    own_each(0, size_, [&]([[maybe_unused]] std::size_t first, std::span<T> elements) {
      for (std::size_t i = 0; i < elements.size(); ++i) {
        if constexpr (std::invocable<Change&, T&>) {
          change(elements[i]);
        } else {
          change(first + i, elements[i]);
        }
      }
    });
  }

  void push_back(const T& value) {
    own(size_) = value;
    ++size_;
  }
  void push_back(T&& value) {
    own(size_) = std::move(value);
    ++size_;
  }
  void pop_back() { resize(checked(size_ - 1)); }
  void clear() { resize(0); }

  /// New elements are default ones. Growing takes O(1).
  void resize(std::size_t size) {
    if (size < size_) {
      detail::require_no_edit(open_edits_);
      const std::size_t page_end = std::min(size_, pages_for(size) * page_size);
      if (size < page_end) std::fill_n(&own(size), page_end - size, blank_page()[0]);
      if (page_end < size_) pages_.truncate(pages_for(size), page_type);
    }
    size_ = size;
  }

  /// Calls visit(index of the page's first element, old elements, new elements), in order, for each
  /// page within [first, last) that is not shared with `before`. `first` is a multiple of
  /// page_size. The old elements are fewer, or none, where `before` ends.
  template <std::invocable<std::size_t, std::span<const T>, std::span<const T>> Visit>
  void diff_pages(const Array& before, std::size_t first, std::size_t last, Visit&& visit) const {
    last = std::min(last, size_);
    if (first >= last) return;
    const std::size_t common = std::min(last, before.size_);
    const auto visit_page = [&](std::size_t number, const T* was, const T* is) {
      const std::size_t index = number * page_size;
      const auto until = [&](std::size_t end) {
        return std::min(page_size, end - std::min(end, index));
      };
      visit(index, std::span(was, until(common)), std::span(is, until(last)));
    };
    const std::size_t grown = common == last ? pages_for(last) : common / page_size;
    for (const auto& [number, was, is] : pages_.diff(before.pages_, first / page_size, grown))
      visit_page(number, or_blank(was), or_blank(is));
    for (auto number = std::max(grown, first / page_size); number < pages_for(last); ++number)
      visit_page(number, before.page(number), page(number));
  }

  /// For filling an array on several threads: spans of exactly these elements, which any thread may
  /// write until the array is next copied or resized.
  std::vector<std::span<T>> own_pages(std::size_t first, std::size_t count) {
    detail::require(first <= size_ && count <= size_ - first, "a range is outside its Array");
    std::vector<std::span<T>> spans;
    spans.reserve(count / page_size + 2);
    own_each(first, first + count, [&](std::size_t, auto part) { spans.emplace_back(part); });
    return spans;
  }

  friend bool operator==(const Array& a, const Array& b)
    requires std::equality_comparable<T>
  {
    bool equal = a.size_ == b.size_;
    if (!equal) return false;
    a.diff_pages(b, 0, a.size_, [&](std::size_t, std::span<const T> x, std::span<const T> y) {
      equal = equal && std::ranges::equal(x, y);
    });
    return equal;
  }

 private:
  /// Never destroyed: an array may be read while the process exits.
  static const T* blank_page() {
    static const T* const blank = new T[page_size]();
    return blank;
  }
  static const T* or_blank(const void* page) {
    return page == nullptr ? blank_page() : static_cast<const T*>(page);
  }
  static std::size_t pages_for(std::size_t size) { return (size + page_size - 1) / page_size; }

  /// The elements of the last page that are past the end are default ones.
  static constexpr detail::PageType page_type{
      .bytes = [](const void*) { return page_size * sizeof(T); },
      .construct =
          [](void* memory, const void* source) {
            std::uninitialized_copy_n(or_blank(source), page_size, static_cast<T*>(memory));
          },
      .destroy = [](void* page) { std::destroy_n(static_cast<T*>(page), page_size); }};

  const T* page(std::size_t number) const { return or_blank(pages_.find(number)); }

  std::size_t checked(std::size_t index) const {
    detail::require(index < size_, "an index is outside its Array");
    return index;
  }

  T& own(std::size_t index) {
    return static_cast<T*>(pages_.own(index / page_size, page_type))[index % page_size];
  }

  /// Calls visit(index, span) for each page's part of [first, last). Without the prefetch, a loop
  /// over a large array takes half as long again as one over a vector.
  void own_each(std::size_t first, std::size_t last, auto visit) {
    constexpr std::size_t pages_ahead = 12;
    std::array<void*, 256> buffer;
    while (first < last) {
      const auto run =
          std::span(buffer).first(std::min(buffer.size(), pages_for(last) - first / page_size));
      pages_.own_run(first / page_size, run, page_type);
      for (std::size_t i = 0; i < run.size(); ++i) {
        if (i + pages_ahead < run.size())
          detail::prefetch(run[i + pages_ahead], page_size * sizeof(T));
        const std::size_t count = std::min(page_size - first % page_size, last - first);
        visit(first, std::span(static_cast<T*>(run[i]) + first % page_size, count));
        first += count;
      }
    }
  }

  void swap(Array& other) noexcept {
    detail::require_no_edit(open_edits_ + other.open_edits_);
    pages_.swap(other.pages_);
    std::swap(size_, other.size_);
  }

  detail::DensePages pages_;
  std::size_t size_ = 0;
  int open_edits_ = 0;
};

template <class T>
class Array<T>::const_iterator {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = const T*;
  using reference = const T&;

  const_iterator() = default;
  const_iterator(const Array& array, std::size_t index)
      : array_(&array), index_(index), page_(array.page(index / page_size)) {}

  const T& operator*() const { return page_[index_ % page_size]; }
  const T* operator->() const { return &**this; }
  const T& operator[](difference_type offset) const { return *(*this + offset); }

  const_iterator& operator++() {
    if (++index_ % page_size == 0) page_ = array_->page(index_ / page_size);
    return *this;
  }
  const_iterator& operator--() { return *this -= 1; }
  const_iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
  const_iterator operator--(int) { return std::exchange(*this, *this - 1); }
  const_iterator& operator+=(difference_type offset) { return *this = {*array_, index_ + offset}; }
  const_iterator& operator-=(difference_type offset) { return *this += -offset; }

  friend const_iterator operator+(const_iterator at, difference_type by) { return at += by; }
  friend const_iterator operator+(difference_type by, const_iterator at) { return at += by; }
  friend const_iterator operator-(const_iterator at, difference_type by) { return at -= by; }
  friend difference_type operator-(const const_iterator& a, const const_iterator& b) {
    return static_cast<difference_type>(a.index_ - b.index_);
  }
  friend bool operator==(const const_iterator& a, const const_iterator& b) {
    return a.index_ == b.index_;
  }
  friend auto operator<=>(const const_iterator& a, const const_iterator& b) {
    return a.index_ <=> b.index_;
  }

 private:
  const Array* array_ = nullptr;
  std::size_t index_ = 0;
  const T* page_ = nullptr;
};

}  // namespace save
