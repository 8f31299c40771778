#include "save/state/page_walk.hpp"

#include <algorithm>

#include "save/state/page_heap.hpp"

namespace save::detail {
namespace {

Link child_or_null(Link parent, unsigned digit) {
  const Link* child = parent.branch().child_for(digit);
  return child == nullptr ? Link() : *child;
}

/// A bit for each child of `node`, by its index, that `other` has too. They are of one level.
std::uint32_t shared_children(Link node, Link other) {
  Branch& ours = node.branch();
  Branch& theirs = other.branch();
  std::uint32_t shared = 0;
  if (ours.listed == theirs.listed) {
    for (unsigned i = 0; i < ours.count; ++i)
      shared |= std::uint32_t{ours.children()[i] == theirs.children()[i]} << i;
    return shared;
  }
  unsigned i = 0;
  for (std::uint32_t left = ours.listed; left != 0; left &= left - 1, ++i)
    shared |= std::uint32_t{ours.children()[i] == child_or_null(other, std::countr_zero(left))}
              << i;
  return shared;
}

/// Calls found(link) for each unshared node, children first and in order.
template <std::size_t Count>
void walk_unshared(Link node, std::array<Link, Count> others, auto& found) {
  if (node.is_branch()) {
    for (Link& other : others) {
      while (other.is_branch() && other.level() > node.level())
        other = child_or_null(other, Branch::digit(node.branch().number, other.level()));
    }
  }
  if (!node || std::ranges::contains(others, node)) return;
  if (node.is_branch()) {
    Branch& branch = node.branch();
    const auto alongside = [&](Link other) {
      return other.is_branch() && other.level() == node.level();
    };
    std::uint32_t unshared = ~std::uint32_t{0} >> (Branch::width - branch.count);
    for (const Link other : others) {
      if (alongside(other)) unshared &= ~shared_children(node, other);
    }
    std::uint32_t digits = branch.listed;
    for (int passed = 0; unshared != 0; unshared &= unshared - 1) {
      const int index = std::countr_zero(unshared);
      const Link child = branch.children()[index];
      std::array<Link, Count> below{};
      if (child.is_branch()) {
        for (; passed < index; ++passed) digits &= digits - 1;
        for (std::size_t i = 0; i < Count; ++i) {
          below[i] =
              alongside(others[i]) ? child_or_null(others[i], std::countr_zero(digits)) : others[i];
        }
        walk_unshared(child, below, found);
      } else if (child) {
        found(child);
      }
    }
  }
  found(node);
}

}  // namespace

void list_unshared(Link node, Link other, std::vector<const void*>& pages) {
  const auto found = [&](Link link) {
    if (!link.is_branch()) pages.push_back(link.page());
  };
  walk_unshared(node, std::array{other}, found);
}

void free_unshared(Link node, std::array<Link, 2> others, const PageType& type) noexcept {
  std::array<HeapBlock, 64> batch;
  std::size_t count = 0;
  const auto found = [&](Link link) {
    if (link.is_branch()) {
      batch[count++] = {&link.branch(), Branch::bytes_for(link.branch().count)};
    } else {
      batch[count++] = {link.page(), type.bytes(link.page())};
      type.destroy(link.page());
    }
    if (count < batch.size()) return;
    give_blocks(batch);
    count = 0;
  };
  walk_unshared(node, others, found);
  give_blocks(std::span(batch).first(count));
}

}  // namespace save::detail
