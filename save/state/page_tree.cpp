#include "save/state/page_tree.hpp"

#include <new>
#include <utility>

#include "save/state/page_heap.hpp"
#include "save/state/page_version.hpp"
#include "save/state/page_walk.hpp"

namespace save::detail {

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
  constexpr std::uint32_t busy = 128;
  if (stock_ == nullptr && ++taken_since_copy_ >= busy) stock_ = std::make_unique<BlockStock>();
  return stock_ == nullptr ? take_block(bytes) : stock_->take(bytes);
}

void PageTree::leave_base(const PageType& type) {
  if (std::exchange(frozen_, false)) {
    root_ = root_.unmarked();
    taken_since_copy_ = 0;
  }
  if (base_->dissolve_into(root_, type)) base_ = nullptr;
}

void PageTree::copy_branch(Link& link) {
  Branch& source = link.branch();
  auto* copy = new (take(Branch::bytes_for(source.count))) Branch(source);
  const auto copy_children = [from = source.children(), to = copy->children()](unsigned count) {
    for (unsigned i = 0; i < count; ++i) to[i] = from[i].unmarked();
  };
  // A constant count lets the compiler use vector instructions.
  source.count == Branch::width ? copy_children(Branch::width) : copy_children(source.count);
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
