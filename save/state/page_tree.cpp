#include "save/state/page_tree.hpp"

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

namespace save::detail {

/// What a tree has in common with all of its copies.
struct PageTree::Family {
  explicit Family(const PageType& page_type) : type(page_type), pages(page_type.bytes) {}

  const PageType& type;
  PagePool branches{sizeof(Branch)};
  PagePool pages;

  std::mutex roots_mutex;
  std::vector<const void*> roots;  ///< Of every live Version.
  std::mutex sweep_mutex;          ///< Keeps those Versions whole while one is compared with them.
};

/// Frees the nodes under one root that are under none of some others.
class PageTree::Sweep {
 public:
  Sweep(Family& family, void* root, std::vector<const void*> others) : family_(family) {
    others_[levels] = std::move(others);
    if (root != nullptr && std::count(others_[levels].begin(), others_[levels].end(), root) == 0) {
      free_branch(root, levels);
    }
    family_.branches.give(std::move(branches_));
    family_.pages.give(std::move(pages_));
  }

 private:
  void free_branch(void* branch, int level) {
    const auto& others = others_[level];
    for (std::size_t i = 0; i < std::tuple_size_v<Branch>; ++i) {
      void* node = child(branch, i);
      const auto shares = [&](const void* other) { return child(other, i) == node; };
      if (node == nullptr || std::any_of(others.begin(), others.end(), shares)) continue;
      if (level == 1) {
        family_.type.destroy(node);
        recycle(node, pages_, family_.pages);
        continue;
      }
      auto& below = others_[level - 1];
      below.clear();
      for (const void* other : others) {
        const void* rival = child(other, i);
        if (rival != nullptr && (below.empty() || below.back() != rival)) below.push_back(rival);
      }
      free_branch(node, level - 1);
    }
    recycle(branch, branches_, family_.branches);
  }

  static void recycle(void* block, PagePool::Batch& batch, PagePool& pool) {
    batch.push_back(block);
    if (batch.size() == PagePool::batch_size) pool.give(std::exchange(batch, {}));
  }

  Family& family_;
  std::array<std::vector<const void*>, levels + 1> others_;  ///< Their nodes here, by level.
  PagePool::Batch branches_;
  PagePool::Batch pages_;
};

/// Nodes that will never change again.
struct PageTree::Version {
  Version(std::shared_ptr<Family> owner, void* frozen) : family(std::move(owner)), root(frozen) {
    const std::lock_guard lock(family->roots_mutex);
    family->roots.push_back(root);
  }
  Version(const Version&) = delete;
  Version& operator=(const Version&) = delete;

  // A Version made during the sweep shares nodes only with its base, which is among `others`.
  ~Version() {
    const std::lock_guard sweeping(family->sweep_mutex);
    std::unique_lock lock(family->roots_mutex);
    std::erase(family->roots, root);
    std::vector<const void*> others = family->roots;
    lock.unlock();
    Sweep(*family, root, std::move(others));
  }

  std::shared_ptr<Family> family;
  void* root;
};

PageTree::PageTree(const PageTree& other)
    : type_(other.type_), root_(other.root_), family_(other.family_) {
  // NOLINTNEXTLINE(bugprone-copy-constructor-mutates-argument): both must stop owning the nodes.
  if (root_ != other.base_root()) other.base_ = std::make_shared<const Version>(family_, root_);
  base_ = other.base_;
}

PageTree::~PageTree() {
  if (family_ == nullptr) return;
  if (root_ != base_root()) Sweep(*family_, root_, {base_root()});
  family_->branches.give(std::move(spare_branches_));
  family_->pages.give(std::move(spare_pages_));
}

void PageTree::swap(PageTree& other) noexcept {
  std::swap(root_, other.root_);
  family_.swap(other.family_);
  base_.swap(other.base_);
  spare_branches_.swap(other.spare_branches_);
  spare_pages_.swap(other.spare_pages_);
}

const void* PageTree::base_root() const { return base_ == nullptr ? nullptr : base_->root; }

void* PageTree::own(std::uint32_t number) {
  void** link = &root_;
  const void* shared = base_root();
#pragma GCC unroll 8
  for (int level = levels; level > 0; --level) {
    if (*link == shared) *link = copy_branch(shared);
    link = &(*static_cast<Branch*>(*link))[digit(number, level)];
    shared = child(shared, digit(number, level));
  }
  if (*link == shared || *link == nullptr) *link = copy_page(*link);
  return *link;
}

void PageTree::remove(std::uint32_t number) {
  void* branch = root_;
  for (int level = levels; level > 1; --level) branch = child(branch, digit(number, level));
  void* page = std::exchange((*static_cast<Branch*>(branch))[digit(number, 1)], nullptr);
  type_->destroy(page);
  spare_pages_.push_back(page);
}

void* PageTree::copy_branch(const void* source) {
  if (family_ == nullptr) family_ = std::make_shared<Family>(*type_);
  if (spare_branches_.empty()) spare_branches_ = family_->branches.take();
  void* memory = spare_branches_.back();
  spare_branches_.pop_back();
  return source == nullptr ? new (memory) Branch{}
                           : new (memory) Branch(*static_cast<const Branch*>(source));
}

void* PageTree::copy_page(const void* source) {
  if (spare_pages_.empty()) spare_pages_ = family_->pages.take();
  void* memory = spare_pages_.back();
  type_->construct(memory, source);
  spare_pages_.pop_back();
  return memory;
}

}  // namespace save::detail
