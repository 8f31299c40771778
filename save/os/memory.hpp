#pragma once

// Memory straight from the system, for the pages of tables and arrays.

#include <cstddef>
#include <span>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// The size of a huge page.
inline constexpr std::size_t region_bytes = 2U << 20;

enum class PageSize : bool { small, huge };

/// `region_bytes` of zeros, aligned to that size. Throws std::bad_alloc.
std::byte* map_region(PageSize size);
void unmap_region(std::byte* region);

/// Lets the system have a part of a region until it is next written. Its contents are lost.
void release_part(std::byte* region, std::span<std::byte> part);

}  // namespace save::detail
