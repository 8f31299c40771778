#pragma once

#include <cstdint>
#include <memory>

#include "save/state/page_heap.hpp"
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

  bool owns_root() const { return !frozen_ && owns(root_); }

  /// Whether a child of an owned branch is owned. After begin_change(), it may also be the root.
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

  /// Memory for a node.
  void* take(std::size_t bytes);

  Link root_;

 private:
  void leave_base(const PageType& type);
  void copy_branch(Link& link);
  void copy_page(Link& link, const PageType& type);

  std::unique_ptr<BlockStock> stock_;  ///< Only a busy tree has one.
  std::size_t taken_since_copy_ = 0;
  mutable PageVersion* base_ = nullptr;
  mutable bool frozen_ = false;  ///< Nothing has changed since `base_`.
};

}  // namespace save::detail
