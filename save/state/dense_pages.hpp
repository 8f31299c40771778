#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "save/state/page_tree.hpp"

namespace save::detail {

/// The pages of an Array, numbered from 0. Every branch lists all 32 digits, and a page that was
/// never written is null.
class DensePages : public PageTree {
 public:
  struct Difference {
    std::size_t number;
    const void* was;
    const void* is;
  };

  const void* find(std::size_t number) const {
    Link link = root_;
    if (Branch::level_between(number, 0) > link.level()) return nullptr;
    for (int level = link.level(); level >= 0 && link; --level)
      link = link.branch().children()[Branch::digit(number, level)];
    return link.page();
  }

  /// The page, which no other tree can see; made or copied first if need be.
  void* own(std::size_t number, const PageType& type);

  /// The same for the pages from `first` on, as many as fit in `pages` and have one parent.
  /// Returns the part of `pages` that it filled.
  std::span<void*> own_run(std::size_t first, std::span<void*> pages, const PageType& type);

  /// Removes the pages from `first` on.
  void truncate(std::size_t first, const PageType& type);

  /// The pages in [first, last) that are not shared with `before`, in order.
  std::vector<Difference> diff(const DensePages& before, std::size_t first, std::size_t last) const;

 private:
  Link* own_parent(std::size_t number, const PageType& type);
  void truncate_under(Link& link, std::size_t first, const PageType& type);
};

}  // namespace save::detail
