#include "save/state/sparse_pages.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "save/state/page_heap.hpp"
#include "save/state/page_walk.hpp"

namespace save::detail {
namespace {

constexpr std::size_t usual_page_bytes = 320;

std::uint32_t digit_bit(std::uint64_t number, int level) {
  return std::uint32_t{1} << Branch::digit(number, level);
}

/// A new branch over two nodes, at the level where their numbers part.
Link fork_of(std::uint64_t a_number, Link a, std::uint64_t b_number, Link b) {
  const int level = Branch::level_between(a_number, b_number);
  auto* branch = new (take_block(Branch::bytes_for(2)))
      Branch{a_number, digit_bit(a_number, level) | digit_bit(b_number, level), 2};
  branch->children()[0] = a_number < b_number ? a : b;
  branch->children()[1] = a_number < b_number ? b : a;
  return Link::to_branch(branch, level);
}

/// Gives an owned branch new children. Changes nothing if it throws.
void set_children(Link& link, std::uint32_t listed, std::span<const Link> children) {
  Branch* branch = &link.branch();
  const HeapBlock old{branch, Branch::bytes_for(branch->count)};
  if (const std::size_t bytes = Branch::bytes_for(children.size()); bytes != old.bytes) {
    branch = new (take_block(bytes)) Branch(*branch);
    link = Link::to_branch(branch, link.level());
    give_block(old);
  }
  branch->listed = listed;
  branch->count = static_cast<std::uint32_t>(children.size());
  std::ranges::copy(children, branch->children());
}

void insert_child(Link& link, std::uint64_t number, Link child) {
  Branch& branch = link.branch();
  const std::uint32_t bit = digit_bit(number, link.level());
  const int index = std::popcount(branch.listed & (bit - 1));
  std::array<Link, Branch::width> children;
  std::copy_n(branch.children(), index, children.begin());
  children[index] = child;
  std::copy_n(branch.children() + index, branch.count - index, children.begin() + index + 1);
  set_children(link, branch.listed | bit, std::span(children).first(branch.count + 1));
}

/// The bit of the digit under which a child is listed.
std::uint32_t listing_of(Branch& branch, const Link* child) {
  std::uint32_t digits = branch.listed;
  for (const Link* passed = branch.children(); passed != child; ++passed) digits &= digits - 1;
  return digits & -digits;
}

/// Gives `visit` the pages among some links, and `descend` the branches, in order.
void visit_children(std::span<Link> children, PageVisitor visit, auto page_of, auto descend) {
  std::array<void*, Branch::width> pages;
  for (std::size_t next = 0; next < children.size();) {
    std::size_t count = 0;
    for (; next < children.size() && !children[next].is_branch(); ++next) {
      pages[count++] = page_of(children[next]);
    }
    if (count != 0) visit(std::span(pages).first(count));
    if (next + 1 < children.size()) prefetch(children[next + 1].page(), usual_page_bytes);
    if (next < children.size()) descend(children[next++]);
  }
}

void visit_pages(std::span<Link> links, PageVisitor visit) {
  visit_children(
      links, visit, [](Link link) { return link.page(); },
      [&](Link link) { visit_pages({link.branch().children(), link.branch().count}, visit); });
}

}  // namespace

SparsePages::Place SparsePages::reach(std::uint64_t number, const PageType& type) {
  begin_change(type);
  Place place{nullptr, &root_};
  while (place.child != nullptr && place.child->is_branch()) {
    Link& link = *place.child;
    const int level = link.level();
    const unsigned digit = Branch::digit(number, level);
    if (!PageTree::owns(link)) {
      prefetch(&link.branch(), Branch::bytes_for(Branch::width));
      if (const Link* next = link.branch().child_for(digit))
        prefetch(next->page(), usual_page_bytes);
    }
    if ((link.branch().number ^ number) >> level * Branch::digit_bits >= Branch::width) break;
    place = {&link, own_branch(link).child_for(digit)};
  }
  return place;
}

void SparsePages::replace(Place place, void* page, const PageType& type) noexcept {
  if (owns(place)) {
    const HeapBlock old{place.page(), type.bytes(place.page())};
    type.destroy(old.memory);
    give_block(old);
  }
  *place.child = Link::to_page(page);
}

void SparsePages::add(Place place, std::uint64_t number, void* page) {
  const Link added = Link::to_page(page);
  if (place.parent != nullptr &&
      (place.parent->branch().listed & digit_bit(number, place.parent->level())) == 0) {
    insert_child(*place.parent, number, added);
  } else if (*place.child) {
    *place.child = fork_of(place.child->branch().number, *place.child, number, added);
  } else {
    root_ = added;
  }
}

void SparsePages::add_half(Place place, std::uint64_t first, std::uint64_t second, void* page) {
  if (place.parts(first, second)) return insert_child(*place.parent, second, Link::to_page(page));
  *place.child = fork_of(first, Link::to_page(place.page()), second, Link::to_page(page));
  if (place.parent == nullptr) return;
  // A page may be listed before its first digit. A branch may not.
  Branch& parent = place.parent->branch();
  parent.listed ^= listing_of(parent, place.child) ^ digit_bit(first, place.parent->level());
}

void SparsePages::remove(Place place, const PageType& type) {
  if (place.parent == nullptr) return clear(type);
  Branch& parent = place.parent->branch();
  const Link removed = *place.child;
  const auto index = place.child - parent.children();
  if (parent.count == 2) {
    Link& other = parent.children()[1 - index];
    if (!other.is_branch()) own_page(other, type);  // A shared page must keep its parent's place.
    *place.parent = other;
    give_block({&parent, Branch::bytes_for(2)});
  } else {
    std::array<Link, Branch::width> children;
    std::remove_copy(parent.children(), parent.children() + parent.count, children.begin(),
                     removed);
    set_children(*place.parent, parent.listed ^ listing_of(parent, place.child),
                 std::span(children).first(parent.count - 1));
  }
  drop(removed, type);
}

void SparsePages::for_each(PageVisitor visit) const {
  if (Link root = root_) visit_pages({&root, 1}, visit);
}

void SparsePages::own_each(PageVisitor visit, const PageType& type) {
  if (!root_) return;
  begin_change(type);
  own_under({&root_, 1}, visit, type);
}

void SparsePages::own_under(std::span<Link> links, PageVisitor visit, const PageType& type) {
  visit_children(
      links, visit, [&](Link& link) { return own_page(link, type); },
      [&](Link& link) {
        Branch& branch = own_branch(link);
        own_under({branch.children(), branch.count}, visit, type);
      });
}

std::vector<const void*> SparsePages::unshared(const SparsePages& other) const {
  std::vector<const void*> pages;
  list_unshared(root_, other.root_, pages);
  return pages;
}

}  // namespace save::detail
