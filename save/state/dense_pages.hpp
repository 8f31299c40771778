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
    const Link parent = parent_of(number);
    return parent ? parent.branch().children()[number % Branch::width].page() : nullptr;
  }

  /// The page, which no other tree can see; made or copied first if need be.
  void* own(std::size_t number, const PageType& type) {
    Link link = root_;
    if (!owns_root() || !covers(number)) return make_own(number, type);
    for (int level = link.level(); level >= 0; --level) {
      link = link.branch().children()[Branch::digit(number, level)];
      if (!link || !owns(link)) return make_own(number, type);
    }
    return link.page();
  }

  /// The same for the pages from `first` on, which it puts in `pages`.
  void own_run(std::size_t first, std::span<void*> pages, const PageType& type);

  /// Removes the pages from `first` on.
  void truncate(std::size_t first, const PageType& type);

  /// The pages in [first, last) that are not shared with `before`, in order.
  std::vector<Difference> diff(const DensePages& before, std::size_t first, std::size_t last) const;

 private:
  bool covers(std::size_t number) const {
    return root_ && number >> root_.level() * Branch::digit_bits < Branch::width;
  }

  Link parent_of(std::size_t number) const {
    Link link = root_;
    if (!covers(number)) return {};
    for (int level = link.level(); level > 0 && link; --level)
      link = link.branch().children()[Branch::digit(number, level)];
    return link;
  }

  void* make_own(std::size_t number, const PageType& type);
  Link* own_parent(std::size_t number, const PageType& type);
  void truncate_under(Link& link, std::size_t first, const PageType& type);
};

}  // namespace save::detail
