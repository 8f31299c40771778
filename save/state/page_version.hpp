#pragma once

#include <atomic>

#include "save/state/page_node.hpp"

namespace save::detail {

/// The nodes of a tree as they stood when it was copied. They never change again.
///
/// The versions that descend from one tree form a family tree, in which those that share a node are
/// always connected. So a version's node is in use elsewhere only if a neighbour has it, and
/// freeing a version costs its difference from its neighbours, however many others there are. A
/// version with more than two neighbours is what connects them, and stays until it has two.
class PageVersion {
 public:
  /// A version with one holder. `base`, which may be null, is the one that `root` was edited from.
  static PageVersion* make(Link root, PageVersion* base);

  Link root() const { return root_; }

  void hold() { holders_.fetch_add(1, std::memory_order_relaxed); }

  /// Never waits for another thread: one that is freeing a relative frees this one too.
  void release(const PageType& type) noexcept;

  /// If the caller is the family's only holder, frees all but the nodes under `kept`, which become
  /// the caller's, and returns true.
  bool dissolve_into(Link kept, const PageType& type) noexcept {
    return holders_.load(std::memory_order_acquire) == 1 && dissolve_if_alone(kept, type);
  }

 private:
  struct Family;

  PageVersion(Link root, Family* family) : root_(root), family_(family) {}

  bool dissolve_if_alone(Link kept, const PageType& type) noexcept;
  bool is_junction() const;
  void attach_to(PageVersion* parent);
  void detach();

  Link root_;
  Family* family_;
  std::atomic<std::size_t> holders_ = 1;

  // Guarded by the family's mutex.
  PageVersion* parent_ = nullptr;
  PageVersion* first_child_ = nullptr;
  PageVersion* next_sibling_ = nullptr;
  PageVersion* previous_sibling_ = nullptr;
  PageVersion* next_to_free_ = nullptr;
  bool kept_as_junction_ = false;
};

}  // namespace save::detail
