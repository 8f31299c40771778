#pragma once

// The nodes of a PageTree. They have no reference counts, which would cost a cache miss for each
// child of a copied branch.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// What a tree needs to know of its pages. It is passed to each call and never kept, so a tree
/// outlives the library that made it.
struct PageType {
  std::size_t (*bytes)(const void* page);
  /// Builds a copy of `source` in `memory`, or a page of default records if `source` is null.
  void (*construct)(void* memory, const void* source);
  void (*destroy)(void* page);
};

struct Branch;

/// A pointer to a page or a branch, or null. Its spare bits hold what a descent needs to know.
class Link {
 public:
  constexpr Link() = default;

  /// Links to new nodes, which are marked as owned.
  static Link to_page(void* page) {
    return Link(reinterpret_cast<std::uintptr_t>(page) | owned_bit);
  }
  static Link to_branch(Branch* branch, int level) {
    return Link(reinterpret_cast<std::uintptr_t>(branch) | owned_bit | branch_bit |
                static_cast<std::uintptr_t>(level) << 2);
  }

  explicit operator bool() const { return bits_ != 0; }
  bool is_branch() const { return (bits_ & branch_bit) != 0; }

  // NOLINTBEGIN(performance-no-int-to-ptr)
  void* page() const { return reinterpret_cast<void*>(bits_ & ~owned_bit); }
  Branch& branch() const { return *reinterpret_cast<Branch*>(bits_ & ~std::uintptr_t{63}); }
  // NOLINTEND(performance-no-int-to-ptr)

  /// Of a branch: which digit of a page's number it tells apart, counting from the lowest.
  int level() const { return static_cast<int>(bits_ >> 2 & 15); }

  /// Whether the node was made since its parent was. A tree may change a node if every link on the
  /// way to it is marked.
  bool marked_owned() const { return (bits_ & owned_bit) != 0; }
  Link unmarked() const { return Link(bits_ & ~owned_bit); }

  /// Whether both lead to the same node.
  friend bool operator==(Link a, Link b) { return (a.bits_ ^ b.bits_) <= owned_bit; }

 private:
  static constexpr std::uintptr_t owned_bit = 1;
  static constexpr std::uintptr_t branch_bit = 2;

  explicit Link(std::uintptr_t bits) : bits_(bits) {}

  std::uintptr_t bits_ = 0;
};

/// Up to 32 children, which follow it in memory. Each is listed under one digit, and a page may
/// also hold the numbers of the unlisted digits after its own.
struct Branch {
  static constexpr int digit_bits = 5;
  static constexpr unsigned width = 1U << digit_bits;

  std::uint64_t number;  ///< Any page number with the digits that lead here.
  std::uint32_t listed;  ///< A bit for each digit that has a child.
  std::uint32_t count;

  static unsigned digit(std::uint64_t number, int level) {
    return (number >> level * digit_bits) % width;
  }

  /// The level of the highest digit in which two numbers differ.
  static int level_between(std::uint64_t a, std::uint64_t b) {
    return (static_cast<int>(std::bit_width((a ^ b) | 1)) - 1) / digit_bits;
  }

  static constexpr std::size_t bytes_for(std::size_t children) {
    return (sizeof(Branch) + children * sizeof(Link) + 63) / 64 * 64;
  }

  Link* children() { return reinterpret_cast<Link*>(this + 1); }

  /// The child listed at or last before a digit, or null.
  Link* child_for(unsigned digit) {
    const std::uint32_t up_to = ~std::uint32_t{0} >> (width - 1 - digit);
    // Where keys are dense, the child's address does not wait for `listed` to arrive.
    if ((listed & up_to) == up_to) [[likely]]
      return children() + digit;
    return (listed & up_to) == 0 ? nullptr : children() + std::popcount(listed & up_to) - 1;
  }
};

/// A borrowed function that is given pages, some at a time.
class PageVisitor {
 public:
  template <class Visit>
  explicit PageVisitor(const Visit& visit)
      : visit_(&visit), call_([](const void* erased, std::span<void* const> pages) {
          (*static_cast<const Visit*>(erased))(pages);
        }) {}

  void operator()(std::span<void* const> pages) const { call_(visit_, pages); }

 private:
  const void* visit_;
  void (*call_)(const void*, std::span<void* const>);
};

}  // namespace save::detail
