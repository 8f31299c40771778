#include "save/state/page_tree.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "save/state/page_heap.hpp"
#include "save/state/page_version.hpp"
#include "save/state/page_walk.hpp"

namespace save::detail {
namespace {

/// A tree that copies this many nodes between snapshots is worth some work ahead of need.
constexpr std::size_t busy_tree_nodes = 128;

/// Fetches whole levels of branches, for as long as a level has no more than `most`.
void prefetch_top(Link link, std::size_t most) {
  if (!link.is_branch() || link.level() == 0) return;
  const std::span children(link.branch().children(), link.branch().count);
  const auto count = static_cast<std::size_t>(std::ranges::count_if(children, &Link::is_branch));
  if (count > most) return;
  for (const Link child : children) {
    if (child.is_branch()) prefetch(&child.branch(), Branch::bytes_for(Branch::width));
  }
  for (const Link child : children) {
    if (child.is_branch() && most / count >= Branch::width) prefetch_top(child, most / count);
  }
}

void copy_unmarked(const Link* __restrict from, Link* __restrict to, unsigned count) {
#pragma GCC unroll 16
  for (unsigned i = 0; i < count; ++i) to[i] = from[i].unmarked();
}

}  // namespace

void PageTree::share(const PageTree& other, const PageType& type) {
  if (!other.root_) return;
  if (!other.frozen_) {
    PageVersion* former = std::exchange(other.base_, PageVersion::make(other.root_, other.base_));
    other.frozen_ = true;
    if (former != nullptr) former->release(type);
  }
  root_ = other.root_;
  base_ = other.base_;
  base_->hold();
  frozen_ = true;
}

void PageTree::clear(const PageType& type) noexcept {
  if (!frozen_) drop(root_, type);
  if (base_ != nullptr) std::exchange(base_, nullptr)->release(type);
  stock_.reset();
  root_ = {};
  frozen_ = false;
}

void PageTree::swap(PageTree& other) noexcept {
  std::swap(root_, other.root_);
  stock_.swap(other.stock_);
  std::swap(base_, other.base_);
  std::swap(frozen_, other.frozen_);
}

void PageTree::drop(Link link, const PageType& type) noexcept {
  if (link && owns(link)) free_unshared(link, {base_ == nullptr ? Link() : base_->root()}, type);
}

void* PageTree::take(std::size_t bytes) {
  if (++taken_since_copy_ == busy_tree_nodes && stock_ == nullptr)
    stock_ = std::make_unique<BlockStock>();
  return stock_ == nullptr ? take_block(bytes) : stock_->take(bytes);
}

void PageTree::leave_base(const PageType& type) {
  if (std::exchange(frozen_, false)) {
    // As many edits as last time will pass through most of the top of the tree.
    if (taken_since_copy_ >= busy_tree_nodes) prefetch_top(root_, busy_tree_nodes);
    root_ = root_.unmarked();
    taken_since_copy_ = 0;
  }
  if (base_->dissolve_into(root_, type)) base_ = nullptr;
}

void PageTree::copy_branch(Link& link) {
  Branch& source = link.branch();
  auto* copy = new (take(Branch::bytes_for(source.count))) Branch(source);
  if (source.count == Branch::width) {
    copy_unmarked(source.children(), copy->children(), Branch::width);  // In vector instructions.
  } else {
    copy_unmarked(source.children(), copy->children(), source.count);
  }
  link = Link::to_branch(copy, link.level());
}

void PageTree::copy_page(Link& link, const PageType& type) {
  const std::size_t bytes = type.bytes(link.page());
  void* memory = take(bytes);
  try {
    type.construct(memory, link.page());
  } catch (...) {
    give_block({memory, bytes});
    throw;
  }
  link = Link::to_page(memory);
}

}  // namespace save::detail
