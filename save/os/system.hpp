#pragma once

// Two hints to the operating system. A port may leave both doing nothing.

#include <cstddef>
#include <cstdlib>
#include <memory>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// Asks the system never to interrupt another thread in order to wake the calling one.
void run_in_background();

inline constexpr std::size_t cache_line_bytes = 64;
inline constexpr std::size_t huge_page_bytes = 2U << 20;

struct FreeMemory {
  void operator()(void* memory) const { std::free(memory); }
};
using Memory = std::unique_ptr<std::byte[], FreeMemory>;

/// Uninitialised, and aligned to a cache line. Huge pages make loads and scattered edits quicker,
/// but the first touch of one can take milliseconds. So the game's thread gets one only if another
/// thread has touched it already.
Memory allocate(std::size_t bytes);

}  // namespace save::detail
