#include "save/state/page_pool.hpp"

#include <algorithm>

namespace save::detail {

PagePool::Batch PagePool::take() {
  const std::lock_guard lock(mutex_);
  if (!free_.empty()) {
    Batch batch = std::move(free_.back());
    free_.pop_back();
    return batch;
  }
  Batch batch(std::clamp<std::size_t>(blocks_made_, 4, batch_size));
  blocks_made_ += batch.size();
  std::byte* slab = arena_.take(batch.size() * block_bytes_);
  // Blocks are used from the back, so this hands them out in address order.
  for (std::size_t i = 0; i < batch.size(); ++i)
    batch[batch.size() - 1 - i] = slab + i * block_bytes_;
  return batch;
}

void PagePool::give(Batch batch) {
  if (batch.empty()) return;
  const std::lock_guard lock(mutex_);
  free_.push_back(std::move(batch));
}

}  // namespace save::detail
