#pragma once

// Finding the nodes that one tree has and others lack. A branch has the same level and leading
// digits in every tree that shares it, and a page the same parent's and the same digit, so there is
// one place to look in each.

#include <array>
#include <vector>

#include "save/state/page_node.hpp"

namespace save::detail {

/// Appends, in order, the pages under `node` that are not under `other`.
void list_unshared(Link node, Link other, std::vector<const void*>& pages);

/// Frees the nodes under `node` that are under neither of `others`.
void free_unshared(Link node, std::array<Link, 2> others, const PageType& type) noexcept;

}  // namespace save::detail
