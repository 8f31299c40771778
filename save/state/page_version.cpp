#include "save/state/page_version.hpp"

#include <memory>
#include <mutex>
#include <utility>

#include "save/state/page_walk.hpp"

namespace save::detail {

struct PageVersion::Family {
  std::mutex mutex;  ///< Never held while nodes are freed.
  std::atomic<std::size_t> versions = 0;
  PageVersion* to_free = nullptr;
  bool freeing =
      false;  ///< One thread frees at a time, so the neighbours that it reads stay whole.

  void queue(PageVersion* version) { version->next_to_free_ = std::exchange(to_free, version); }
};

PageVersion* PageVersion::make(Link root, PageVersion* base) {
  auto founded = base == nullptr ? std::make_unique<Family>() : nullptr;
  auto* version = new PageVersion(root, nullptr);
  version->family_ = base == nullptr ? founded.release() : base->family_;
  const std::lock_guard lock(version->family_->mutex);
  ++version->family_->versions;
  if (base != nullptr) version->attach_to(base);
  return version;
}

void PageVersion::release(const PageType& type) noexcept {
  if (holders_.fetch_sub(1, std::memory_order_acq_rel) != 1) return;
  Family* family = family_;
  std::unique_lock lock(family->mutex);
  family->queue(this);
  if (std::exchange(family->freeing, true)) return;

  while (PageVersion* version = family->to_free) {
    family->to_free = version->next_to_free_;
    version->kept_as_junction_ = version->is_junction();
    if (version->kept_as_junction_) continue;

    PageVersion* one = version->parent_ != nullptr ? version->parent_ : version->first_child_;
    version->detach();
    if (one != nullptr && one->parent_ == version) one->detach();
    PageVersion* other = version->first_child_;
    if (other != nullptr) {
      other->detach();
      other->attach_to(one);
    } else if (one != nullptr && std::exchange(one->kept_as_junction_, false)) {
      family->queue(one);
    }

    lock.unlock();
    free_unshared(version->root_,
                  {one == nullptr ? Link() : one->root_, other == nullptr ? Link() : other->root_},
                  type);
    delete version;
    lock.lock();
    --family->versions;
  }
  family->freeing = false;
  const bool extinct = family->versions == 0;
  lock.unlock();
  if (extinct) delete family;
}

bool PageVersion::dissolve_if_alone(Link kept, const PageType& type) noexcept {
  if (family_->versions != 1) return false;
  family_->mutex.lock();  // The thread that freed the last relative may still be leaving.
  family_->mutex.unlock();
  free_unshared(root_, {kept, Link()}, type);
  delete family_;
  delete this;
  return true;
}

bool PageVersion::is_junction() const {
  int neighbours = parent_ == nullptr ? 0 : 1;
  for (auto* child = first_child_; child != nullptr && neighbours < 3; child = child->next_sibling_)
    ++neighbours;
  return neighbours == 3;
}

void PageVersion::attach_to(PageVersion* parent) {
  parent_ = parent;
  previous_sibling_ = nullptr;
  next_sibling_ = std::exchange(parent->first_child_, this);
  if (next_sibling_ != nullptr) next_sibling_->previous_sibling_ = this;
}

void PageVersion::detach() {
  if (parent_ == nullptr) return;
  (previous_sibling_ == nullptr ? parent_->first_child_ : previous_sibling_->next_sibling_) =
      next_sibling_;
  if (next_sibling_ != nullptr) next_sibling_->previous_sibling_ = previous_sibling_;
  parent_ = nullptr;
}

}  // namespace save::detail
