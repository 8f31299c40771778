#pragma once

// Where the pages and branches of every table and array live. Unlike malloc, it puts them in huge
// pages, lets one thread free what another took without slowing it, and gives memory back to the
// system from the middle of the heap. Any thread may call it.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

struct HeapBlock {
  void* memory;
  std::size_t bytes;  ///< As they were asked for.
};

/// Aligned to 16 bytes, or to 64 if `bytes` is a multiple of 64. Throws std::bad_alloc.
void* take_block(std::size_t bytes);

/// Fills `blocks`, or throws std::bad_alloc having taken none.
void take_blocks(std::size_t bytes, std::span<void*> blocks);

void give_blocks(std::span<const HeapBlock> blocks) noexcept;

inline void give_block(HeapBlock block) noexcept { give_blocks({&block, 1}); }

/// Starts to bring some memory into the cache.
[[gnu::always_inline]] inline void prefetch(const void* memory, std::size_t bytes) {
  if (memory == nullptr) return;
#pragma GCC unroll 8
  for (std::size_t offset = 0; offset < std::min<std::size_t>(bytes, 512); offset += 64)
    __builtin_prefetch(static_cast<const std::byte*>(memory) + offset);
}

/// Blocks taken ahead of need, for one thread at a time. The heap's lock would make each edit wait
/// for the memory of the edit before.
class BlockStock {
 public:
  BlockStock() = default;
  BlockStock(const BlockStock&) = delete;
  BlockStock& operator=(const BlockStock&) = delete;
  ~BlockStock();

  /// As take_block().
  void* take(std::size_t bytes);

 private:
  struct Shelf {
    std::size_t bytes = 0;
    std::size_t left = 0;
    std::array<void*, 16> blocks;
  };
  std::array<Shelf, 12> shelves_;
};

}  // namespace save::detail
