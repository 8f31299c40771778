#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "save/state/page_pool.hpp"

namespace save::detail {

/// What the tree needs to know of a page.
struct PageType {
  std::size_t bytes;
  /// Builds a copy of `source` in `memory`, or an empty page if `source` is null.
  void (*construct)(void* memory, const void* source);
  void (*destroy)(void* page);
};

/// A copy-on-write radix tree from page number to page: the untyped half of Table.
///
/// Nodes have no reference counts, which would cost a cache miss for each child of a copied node.
/// Copying a tree freezes its nodes into a Version, which both copies then hold as their base. A
/// node has the same position in every tree that shares it, and two rules follow:
///  - A tree owns a node, and may change it, if its base has something else at that position.
///  - When a Version's last holder lets go, it frees the nodes that no other Version has there.
class PageTree {
 public:
  explicit PageTree(const PageType& type) : type_(&type) {}
  PageTree(const PageTree& other);
  PageTree(PageTree&& other) noexcept : type_(other.type_) { swap(other); }
  PageTree& operator=(PageTree other) noexcept {
    swap(other);
    return *this;
  }
  ~PageTree();

  /// Null if there is no such page.
  const void* find(std::uint32_t number) const {
    const void* node = root_;
#pragma GCC unroll 8
    for (int level = levels; level > 0; --level) node = child(node, digit(number, level));
    return node;
  }

  /// The page, which no other tree can see; made or copied first if need be.
  void* own(std::uint32_t number);

  /// Removes a page that own() returned since the last copy.
  void remove(std::uint32_t number);

  /// Calls visit(number, old page or null, new page or null), in order, for each page not shared.
  template <class Visit>
  void diff(const PageTree& before, Visit&& visit) const {
    diff_nodes(before.root_, root_, levels, 0, visit);
  }

 private:
  static constexpr int digit_bits = 5;
  static constexpr int levels = 5;
  using Branch = std::array<void*, 1U << digit_bits>;
  struct Family;
  struct Version;
  class Sweep;

  static std::size_t digit(std::uint32_t number, int level) {
    return (number >> ((level - 1) * digit_bits)) % std::tuple_size_v<Branch>;
  }
  static void* child(const void* branch, std::size_t digit) {
    return branch == nullptr ? nullptr : (*static_cast<const Branch*>(branch))[digit];
  }

  template <class Visit>
  static void diff_nodes(const void* before, const void* after, int level, std::uint32_t number,
                         Visit& visit) {
    for (std::uint32_t i = 0; i < std::tuple_size_v<Branch>; ++i) {
      const void* old_child = child(before, i);
      const void* new_child = child(after, i);
      if (old_child == new_child) continue;
      if (level == 1) {
        visit(number << digit_bits | i, old_child, new_child);
      } else {
        diff_nodes(old_child, new_child, level - 1, number << digit_bits | i, visit);
      }
    }
  }

  void swap(PageTree& other) noexcept;
  const void* base_root() const;
  void* copy_branch(const void* source);
  void* copy_page(const void* source);

  const PageType* type_;
  void* root_ = nullptr;
  std::shared_ptr<Family> family_;
  mutable std::shared_ptr<const Version> base_;
  PagePool::Batch spare_branches_;
  PagePool::Batch spare_pages_;
};

}  // namespace save::detail
