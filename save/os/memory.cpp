#include "save/os/memory.hpp"

#include <atomic>
#include <chrono>
#include <cstdint>
#include <new>
#include <thread>
#include <utility>

#include <pthread.h>
#include <sys/mman.h>

#include "save/os/system.hpp"

namespace save::detail {
namespace {

/// The threads are never joined, which would hang after a fork. A library that is being unloaded
/// waits here for them to leave its code.
struct TouchingThreads {
  ~TouchingThreads() {
    for (int waits = 0; count > 0 && waits < 200; ++waits)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  std::atomic<int> count = 0;
} touching_threads;

std::byte* map_region(int page_size_advice) {
  void* mapped =
      mmap(nullptr, 2 * region_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  // The highest aligned place adjoins the region before, so the system counts both as one mapping.
  const std::size_t above = reinterpret_cast<std::uintptr_t>(mapped) % region_bytes;
  std::byte* region = static_cast<std::byte*>(mapped) + region_bytes - above;
  munmap(mapped, region_bytes - above);
  if (above != 0) munmap(region + region_bytes, above);
  madvise(region, region_bytes, page_size_advice);
  return region;
}

}  // namespace

void RegionSupply::prepare() {
  if (prepared_ != nullptr) return;
  prepared_ = map_region(MADV_HUGEPAGE);
  being_touched_ = true;
  ++touching_threads.count;
  pthread_t thread{};
  if (pthread_create(&thread, nullptr, touch, this) == 0) {
    pthread_detach(thread);
  } else {
    being_touched_ = false;
    --touching_threads.count;
  }
}

// A write, since madvise() would hold a lock that stops every other thread's mmap() meanwhile.
void* RegionSupply::touch(void* supply) {
  auto& self = *static_cast<RegionSupply*>(supply);
  run_in_background();
  *static_cast<volatile std::byte*>(self.prepared_) = std::byte{0};
  self.being_touched_ = false;
  --touching_threads.count;
  return nullptr;
}

std::byte* RegionSupply::take(Pages otherwise) {
  if (prepared_ != nullptr && !being_touched_) return std::exchange(prepared_, nullptr);
  const bool huge = std::exchange(taken_any_, true) && otherwise == Pages::huge;
  return map_region(huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

void unmap_region(std::byte* region) { munmap(region, region_bytes); }

std::unique_ptr<char[]> make_file_buffer(std::size_t bytes) {
  auto buffer = std::make_unique_for_overwrite<char[]>(bytes);
  const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(buffer.get()) % region_bytes;
  if (bytes >= skipped + region_bytes)
    madvise(buffer.get() + skipped, (bytes - skipped) / region_bytes * region_bytes, MADV_HUGEPAGE);
  return buffer;
}

void release_part(std::byte* region, std::span<std::byte> part) {
  madvise(region, region_bytes, MADV_NOHUGEPAGE);  // Or the system would fill the hole again.
  madvise(part.data(), part.size(), MADV_DONTNEED);
}

}  // namespace save::detail
