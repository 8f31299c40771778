#pragma once

// Where the pages and branches of every table and array live. Unlike malloc, it puts them in huge
// pages, lets one thread free what another took without slowing it, and gives memory back to the
// system from the middle of the heap. Any thread may call it.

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

}  // namespace save::detail
