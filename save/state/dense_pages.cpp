#include "save/state/dense_pages.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "save/state/page_heap.hpp"

namespace save::detail {
namespace {

Link empty_branch(std::size_t number, int level) {
  auto* branch = new (take_block(Branch::bytes_for(Branch::width)))
      Branch{.number = number, .listed = ~std::uint32_t{0}, .count = Branch::width};
  std::uninitialized_value_construct_n(branch->children(), Branch::width);
  return Link::to_branch(branch, level);
}

/// Builds the page that takes a link's place, in `memory`, which it frees on failure.
void construct_in(std::span<void* const> memory, Link& link, const PageType& type) {
  try {
    type.construct(memory.front(), link.page());
  } catch (...) {
    for (void* block : memory) give_block({block, type.bytes(nullptr)});
    throw;
  }
  link = Link::to_page(memory.front());
}

struct RangeDiff {
  std::size_t first;
  std::size_t last;
  std::vector<DensePages::Difference> found;

  /// A root below `level` stands for a branch that has it as its first child.
  static Link child(Link link, int level, std::size_t digit) {
    if (link && link.level() == level) return link.branch().children()[digit];
    return digit == 0 ? link : Link();
  }

  void compare(Link before, Link after, int level, std::size_t start) {
    const int shift = level * Branch::digit_bits;
    const std::size_t end = std::min<std::size_t>(Branch::width, ((last - 1 - start) >> shift) + 1);
    for (std::size_t digit = (std::max(first, start) - start) >> shift; digit < end; ++digit) {
      const Link was = child(before, level, digit);
      const Link is = child(after, level, digit);
      if (was == is) continue;
      if (level == 0) {
        found.push_back({start + digit, was.page(), is.page()});
      } else {
        compare(was, is, level - 1, start + (digit << shift));
      }
    }
  }
};

}  // namespace

Link* DensePages::own_parent(std::size_t number, const PageType& type) {
  begin_change(type);
  const int needed = Branch::level_between(number, 0);
  if (!root_) root_ = empty_branch(0, needed);
  while (root_.level() < needed) {
    const Link higher = empty_branch(0, root_.level() + 1);
    higher.branch().children()[0] = root_;
    root_ = higher;
  }
  Link* link = &root_;
  for (int level = root_.level();; --level) {
    if (!*link) *link = empty_branch(number, level);
    if (!owns(*link)) {
      prefetch(&link->branch(), Branch::bytes_for(Branch::width));
      prefetch(link->branch().children()[Branch::digit(number, level)].page(), 512);
    }
    link = own_branch(*link).children() + Branch::digit(number, level);
    if (level == 0) return link;
  }
}

void* DensePages::make_own(std::size_t number, const PageType& type) {
  Link& link = *own_parent(number, type);
  if (!link || !owns(link)) construct_in(std::array{take(type.bytes(nullptr))}, link, type);
  return link.page();
}

void DensePages::own_run(std::size_t first, std::span<void*> pages, const PageType& type) {
  for (std::size_t ahead = 0; ahead < pages.size(); ahead += Branch::width) {
    if (const Link parent = parent_of(first + ahead))
      prefetch(&parent.branch(), Branch::bytes_for(Branch::width));
  }
  constexpr std::size_t pages_ahead = 4;
  const std::size_t bytes = type.bytes(nullptr);
  const auto lacking = [&](Link link) { return !link || !owns(link); };
  while (!pages.empty()) {
    const std::span links(own_parent(first, type),
                          std::min(pages.size(), Branch::width - first % Branch::width));
    if (const std::size_t count = std::ranges::count_if(links, lacking)) {
      std::array<void*, Branch::width> blocks;
      auto memory = std::span(blocks).first(count);
      take_blocks(bytes, memory);
      for (std::size_t i = 0; i < links.size(); ++i) {
        if (!lacking(links[i])) continue;
        if (pages_ahead < memory.size()) {
          prefetch(links[i + pages_ahead].page(), bytes);
          prefetch(memory[pages_ahead], bytes);
        }
        construct_in(std::exchange(memory, memory.subspan(1)), links[i], type);
      }
    }
    std::ranges::transform(links, pages.begin(), &Link::page);
    first += links.size();
    pages = pages.subspan(links.size());
  }
}

void DensePages::truncate(std::size_t first, const PageType& type) {
  if (first == 0) return clear(type);
  if (!covers(first)) return;
  begin_change(type);
  truncate_under(root_, first, type);
}

void DensePages::truncate_under(Link& link, std::size_t first, const PageType& type) {
  const int level = link.level();
  const std::span children(own_branch(link).children(), Branch::width);
  auto rest = children.subspan(Branch::digit(first, level));
  if (first % (std::size_t{1} << level * Branch::digit_bits) != 0) {
    if (rest.front()) truncate_under(rest.front(), first, type);
    rest = rest.subspan(1);
  }
  for (Link& child : rest) {
    drop(child, type);
    child = {};
  }
}

std::vector<DensePages::Difference> DensePages::diff(const DensePages& before, std::size_t first,
                                                     std::size_t last) const {
  RangeDiff range{first, last};
  if (first < last && root_ != before.root_)
    range.compare(before.root_, root_, std::max(root_.level(), before.root_.level()), 0);
  return std::move(range.found);
}

}  // namespace save::detail
