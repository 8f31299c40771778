#pragma once

#include <cstdint>

#include "save/state/page_node.hpp"

namespace save::detail {

class PageVersion;

/// A copy-on-write radix tree of numbered pages: what Table and Array have in common. It says who
/// owns a node. SparsePages and DensePages give it its shape.
///
/// Copying a tree freezes its nodes into a PageVersion, which both copies then hold as their base.
/// An edit copies the frozen nodes on its way, and the tree owns those until it is next copied.
class PageTree {
 public:
  PageTree() = default;
  PageTree(const PageTree&) = delete;
  PageTree& operator=(const PageTree&) = delete;

  /// Makes this tree, which is empty, a copy of `other`.
  void share(const PageTree& other, const PageType& type);

  /// Must be called before the tree is destroyed.
  void clear(const PageType& type) noexcept;

  void swap(PageTree& other) noexcept;

 protected:
  ~PageTree() = default;

  /// Call before each change.
  void begin_change(const PageType& type) {
    if (base_ != nullptr) leave_base(type);
  }

  /// Whether a child of an owned branch, or the root, is owned.
  bool owns(Link link) const { return link.marked_owned() || base_ == nullptr; }

  Branch& own_branch(Link& link) {
    if (!owns(link)) copy_branch(link);
    return link.branch();
  }
  void* own_page(Link& link, const PageType& type) {
    if (!owns(link)) copy_page(link, type);
    return link.page();
  }

  /// Frees what the tree owns under a link that it is about to overwrite.
  void drop(Link link, const PageType& type) noexcept;

  /// Asks for the first bytes of a node that will soon be copied.
  static void prefetch(Link link, std::size_t bytes) {
    for (std::size_t offset = 0; offset < bytes; offset += 64)
      __builtin_prefetch(static_cast<const std::byte*>(link.page()) + offset);
  }

  Link root_;

 private:
  void leave_base(const PageType& type);
  static void copy_branch(Link& link);
  static void copy_page(Link& link, const PageType& type);

  mutable PageVersion* base_ = nullptr;
  mutable bool frozen_ = false;  ///< Nothing has changed since `base_`.
};

}  // namespace save::detail
