#pragma once

// Memory straight from the system, for the pages of tables and arrays.

#include <atomic>
#include <cstddef>
#include <memory>
#include <span>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// The size of a huge page.
inline constexpr std::size_t region_bytes = 2U << 20;

/// Hands out regions: `region_bytes` of zeros, aligned to that size. The first has small pages, so
/// that a small game pays only for what it touches, and the rest are huge pages. For one thread at
/// a time. Its calls throw std::bad_alloc. It must never be destroyed.
class RegionSupply {
 public:
  enum class Pages : bool { small, huge };

  /// Call some time before each take() but the first. The first touch of a huge page can take
  /// milliseconds, so this has another thread do it.
  void prepare();

  /// `otherwise` is for a region that has to be made because the prepared one is not ready.
  std::byte* take(Pages otherwise);

 private:
  static void* touch(void* supply);

  std::byte* prepared_ = nullptr;
  std::atomic<bool> being_touched_ = false;
  bool taken_any_ = false;
};

void unmap_region(std::byte* region);

/// Room for a file's contents. In huge pages, a large one is filled three times as fast.
std::unique_ptr<char[]> make_file_buffer(std::size_t bytes);

/// Lets the system have a part of a region until it is next written. Its contents are lost.
void release_part(std::byte* region, std::span<std::byte> part);

}  // namespace save::detail
