#include "save/os/memory.hpp"

#include <cstdint>
#include <new>

#include <sys/mman.h>

namespace save::detail {

std::byte* map_region(PageSize size) {
  void* mapped =
      mmap(nullptr, 2 * region_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  // The highest aligned place adjoins the region before, so the system counts both as one mapping.
  const std::size_t above = reinterpret_cast<std::uintptr_t>(mapped) % region_bytes;
  std::byte* region = static_cast<std::byte*>(mapped) + region_bytes - above;
  munmap(mapped, region_bytes - above);
  if (above != 0) munmap(region + region_bytes, above);
  madvise(region, region_bytes, size == PageSize::huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
  return region;
}

void unmap_region(std::byte* region) { munmap(region, region_bytes); }

void release_part(std::byte* region, std::span<std::byte> part) {
  madvise(region, region_bytes, MADV_NOHUGEPAGE);  // Or the system would fill the hole again.
  madvise(part.data(), part.size(), MADV_DONTNEED);
}

}  // namespace save::detail
