#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

#include "save/os/arena.hpp"

namespace save::detail {

/// Recycles blocks of one size between threads, a batch at a time, so that the main thread does not
/// meet the worker inside the allocator. The memory goes back to the system with the pool.
class PagePool {
 public:
  using Batch = std::vector<void*>;
  static constexpr std::size_t batch_size = 256;

  explicit PagePool(std::size_t block_bytes) : block_bytes_(block_bytes) {}

  /// At least one free block.
  Batch take();
  void give(Batch batch);

 private:
  std::size_t block_bytes_;
  std::mutex mutex_;
  std::size_t blocks_made_ = 0;
  std::vector<Batch> free_;
  Arena arena_;
};

}  // namespace save::detail
