#pragma once

#include <cstdint>
#include <vector>

#include "save/state/page_tree.hpp"

namespace save::detail {

/// The pages of a Table. A page holds a range of numbers, and a branch is only where two pages
/// part, so the tree's size follows its pages however their numbers are spread.
class SparsePages : public PageTree {
 public:
  /// Where a number belongs. Valid until the tree is next changed.
  struct Place {
    Link* parent;  ///< The lowest branch that covers the number, or null.
    Link* child;   ///< Its child at or before the number's digit, or null; the root if no parent.

    /// The page that has the number if any has, or null.
    void* page() const { return child == nullptr || child->is_branch() ? nullptr : child->page(); }

    /// Whether a page for `number` can be added after one that ends at `last`.
    bool parts(std::uint64_t last, std::uint64_t number) const {
      return parent != nullptr &&
             Branch::digit(last, parent->level()) < Branch::digit(number, parent->level());
    }
  };

  /// The page that has the number if any has, or null.
  const void* find(std::uint64_t number) const {
    Link link = root_;
    while (link.is_branch()) {
      const Link* child = link.branch().child_for(Branch::digit(number, link.level()));
      if (child == nullptr) return nullptr;
      link = *child;
    }
    return link.page();
  }

  /// The same, but null too if the page is not this tree's own.
  void* find_owned(std::uint64_t number) {
    if (!owns_root()) return nullptr;
    Link link = root_;
    while (link.is_branch()) {
      const Link* child = link.branch().child_for(Branch::digit(number, link.level()));
      if (child == nullptr || !PageTree::owns(*child)) return nullptr;
      link = *child;
    }
    return link.page();
  }

  /// Makes the branches on the way to a number this tree's own.
  Place reach(std::uint64_t number, const PageType& type);

  bool owns(Place place) const { return PageTree::owns(*place.child); }
  void* own(Place place, const PageType& type) { return own_page(*place.child, type); }

  /// Puts a new page in the place of the one there.
  void replace(Place place, void* page, const PageType& type) noexcept;

  /// Adds a new page for a number that has no page, or that parts from its page. If this throws,
  /// the page is still the caller's.
  void add(Place place, std::uint64_t number, void* page);

  /// Adds a new page for the numbers from `second` on, after the owned one there, which begins at
  /// `first`. The two differ in the highest digit in which any of their numbers do.
  void add_half(Place place, std::uint64_t first, std::uint64_t second, void* page);

  void remove(Place place, const PageType& type);

  /// Visits every page, in order.
  void for_each(PageVisitor visit) const;

  /// The same, making each this tree's own first. `visit` may own pages, but not add or remove any.
  void own_each(PageVisitor visit, const PageType& type);

  /// The pages that `other` does not have, in order.
  std::vector<const void*> unshared(const SparsePages& other) const;

 private:
  void own_under(std::span<Link> links, PageVisitor visit, const PageType& type);
};

}  // namespace save::detail
