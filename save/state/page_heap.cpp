#include "save/state/page_heap.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <mutex>
#include <new>
#include <vector>

#include "save/os/memory.hpp"

namespace save::detail {
namespace {

constexpr std::size_t slab_bytes = 64U << 10;
constexpr std::size_t smallest_block = 32;
/// Larger blocks come from operator new. Under AddressSanitizer all do, so that it sees them.
constexpr std::size_t largest_block = __has_feature(address_sanitizer) ? 0 : 8192;
constexpr std::align_val_t block_alignment{64};

/// Sizes step by 16 bytes up to 1,024, and then by 64.
constexpr std::size_t size_class_of(std::size_t bytes) {
  return bytes <= 1024 ? (std::max(bytes, smallest_block) + 15) / 16 : 48 + (bytes + 63) / 64;
}
constexpr std::size_t bytes_of_class(std::size_t size_class) {
  return size_class <= 64 ? size_class * 16 : (size_class - 48) * 64;
}

/// A part of a region, cut into blocks of one size. Free blocks are never read or written.
struct Slab {
  std::span<std::byte> memory;
  Slab* next = nullptr;
  Slab* previous = nullptr;
  std::uint32_t block_bytes = 0;
  std::uint32_t blocks = 0;
  std::uint32_t taken = 0;
  std::array<std::uint64_t, slab_bytes / smallest_block / 64> free{};  ///< A bit for each block.

  void cut(std::size_t bytes) {
    block_bytes = static_cast<std::uint32_t>(bytes);
    blocks = static_cast<std::uint32_t>(memory.size() / bytes);
    free = {};
    std::fill_n(free.begin(), blocks / 64, ~std::uint64_t{0});
    if (blocks % 64 != 0) free[blocks / 64] = (std::uint64_t{1} << blocks % 64) - 1;
  }

  /// Takes blocks in address order, and returns how many.
  std::size_t take(std::span<void*> wanted) {
    std::size_t count = 0;
    for (std::size_t word = 0; word < free.size() && count < wanted.size(); ++word) {
      for (; free[word] != 0 && count < wanted.size(); free[word] &= free[word] - 1)
        wanted[count++] = &memory[(word * 64 + std::countr_zero(free[word])) * block_bytes];
    }
    taken += static_cast<std::uint32_t>(count);
    return count;
  }

  void give(void* block) {
    const auto offset = static_cast<std::uint32_t>(static_cast<std::byte*>(block) - memory.data());
    free[offset / block_bytes / 64] |= std::uint64_t{1} << offset / block_bytes % 64;
    --taken;
  }
};

class SlabList {
 public:
  Slab* front() const { return front_; }
  std::size_t size() const { return size_; }

  void push(Slab& slab) {
    slab.previous = nullptr;
    slab.next = front_;
    if (front_ != nullptr) front_->previous = &slab;
    front_ = &slab;
    ++size_;
  }

  Slab& remove(Slab& slab) {
    (slab.previous == nullptr ? front_ : slab.previous->next) = slab.next;
    if (slab.next != nullptr) slab.next->previous = slab.previous;
    --size_;
    return slab;
  }

 private:
  Slab* front_ = nullptr;
  std::size_t size_ = 0;
};

class PageHeap;

/// The first bytes of a region.
struct RegionHeader {
  static constexpr std::size_t bytes = 16U << 10;

  static RegionHeader& of(void* inside) {
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(inside) % region_bytes;
    return *reinterpret_cast<RegionHeader*>(static_cast<std::byte*>(inside) - offset);
  }
  std::byte* region() { return reinterpret_cast<std::byte*>(this); }
  Slab& slab_of(void* block) {
    return slabs[(static_cast<std::byte*>(block) - region()) / slab_bytes];
  }

  PageHeap* heap;  ///< A loaded library has a heap of its own, and may free its host's blocks.
  std::size_t released_slabs = 0;
  std::array<Slab, region_bytes / slab_bytes> slabs{};
};
static_assert(sizeof(RegionHeader) <= RegionHeader::bytes);

class PageHeap {
 public:
  void take(std::size_t bytes, std::span<void*> blocks) {
    const std::lock_guard lock(mutex_);
    SizeClass& sizes = classes_[size_class_of(bytes)];
    if (blocks.size() == 1 && sizes.at_hand.empty()) refill(sizes);
    if (blocks.size() <= sizes.at_hand.size()) {
      std::copy_n(sizes.at_hand.rbegin(), blocks.size(), blocks.begin());
      sizes.at_hand.resize(sizes.at_hand.size() - blocks.size());
    } else {
      sizes.at_hand.reserve(most_at_hand);
      take_from_slabs(sizes, blocks);
    }
    sizes.in_use += blocks.size();
  }

  /// Frees the leading blocks that are this heap's, and returns how many those were.
  std::size_t give(std::span<const HeapBlock> blocks) {
    std::unique_lock lock(mutex_);
    std::size_t count = 0;
    for (const auto [memory, bytes] : blocks) {
      if (bytes > largest_block || RegionHeader::of(memory).heap != this) break;
      SizeClass& sizes = classes_[size_class_of(bytes)];
      --sizes.in_use;
      if (sizes.at_hand.size() < std::min(sizes.at_hand.capacity(), sizes.in_use / 8)) {
        sizes.at_hand.push_back(memory);
      } else {
        give_to_slab(sizes, memory);
        for (void* other : sizes.at_hand) give_to_slab(sizes, other);
        sizes.at_hand.clear();
      }
      ++count;
    }
    // A game that edits everything needs as much again after each snapshot.
    while (idle_.size() > std::max(busy_slabs_, always_kept)) release_idle_slab(lock);
    return count;
  }

 private:
  static constexpr std::size_t always_kept = 16;
  static constexpr std::size_t slabs_of_notice = 12;
  static constexpr std::size_t most_at_hand = 1024;

  struct SizeClass {
    SlabList with_room;
    std::size_t in_use = 0;
    /// Taking one of these touches no slab. They are few beside those in use, since each keeps its
    /// slab from being released.
    std::vector<void*> at_hand;
  };

  void refill(SizeClass& sizes) {
    std::array<void*, 32> fresh{};
    const auto some = std::span(fresh).first(std::min(fresh.size(), 1 + sizes.in_use / 8));
    sizes.at_hand.reserve(most_at_hand);
    take_from_slabs(sizes, some);
    sizes.at_hand.assign(some.rbegin(), some.rend());
  }

  void take_from_slabs(SizeClass& sizes, std::span<void*> blocks) {
    std::size_t count = 0;
    try {
      while (count < blocks.size()) {
        if (sizes.with_room.size() == 0) {
          Slab& empty = empty_slab();
          empty.cut(bytes_of_class(&sizes - classes_.data()));
          sizes.with_room.push(empty);
          ++busy_slabs_;
        }
        Slab& slab = *sizes.with_room.front();
        count += slab.take(blocks.subspan(count));
        if (slab.taken == slab.blocks) sizes.with_room.remove(slab);
      }
    } catch (const std::bad_alloc&) {
      for (void* block : blocks.first(count)) give_to_slab(sizes, block);
      throw;
    }
  }

  void give_to_slab(SizeClass& sizes, void* block) {
    Slab& slab = RegionHeader::of(block).slab_of(block);
    if (slab.taken == slab.blocks) sizes.with_room.push(slab);
    slab.give(block);
    if (slab.taken != 0) return;
    idle_.push(sizes.with_room.remove(slab));
    --busy_slabs_;
  }

  Slab& empty_slab() {
    if (idle_.size() != 0) return idle_.remove(*idle_.front());
    if (released_.size() == 0) add_region();
    if (released_.size() < slabs_of_notice) regions_.prepare();
    --RegionHeader::of(released_.front()).released_slabs;
    return released_.remove(*released_.front());
  }

  void add_region() {
    std::byte* region = regions_.take(RegionSupply::Pages::huge);
    auto& header = *new (region) RegionHeader{.heap = this};
    for (std::size_t i = header.slabs.size(); i-- > 0;) {
      header.slabs[i].memory = {region + std::max(i * slab_bytes, RegionHeader::bytes),
                                region + (i + 1) * slab_bytes};
      released_.push(header.slabs[i]);
    }
    header.released_slabs = header.slabs.size();
  }

  /// No thread waits on the lock for a system call.
  void release_idle_slab(std::unique_lock<std::mutex>& lock) {
    Slab& slab = idle_.remove(*idle_.front());
    RegionHeader& header = RegionHeader::of(&slab);
    lock.unlock();
    release_part(header.region(), slab.memory);
    lock.lock();
    released_.push(slab);
    if (++header.released_slabs < header.slabs.size()) return;
    for (Slab& each : header.slabs) released_.remove(each);
    lock.unlock();
    unmap_region(header.region());
    lock.lock();
  }

  std::mutex mutex_;
  std::array<SizeClass, size_class_of(largest_block) + 1> classes_;
  std::size_t busy_slabs_ = 0;
  SlabList idle_;      ///< Empty, and still in memory.
  SlabList released_;  ///< Empty, and the system's until they are touched.
  RegionSupply regions_;
};

/// Never destroyed: a table may be freed while the process exits.
PageHeap& page_heap() {
  static auto& heap = *new PageHeap;
  return heap;
}

}  // namespace

void* take_block(std::size_t bytes) {
  if (bytes > largest_block) return operator new(bytes, block_alignment);
  void* block = nullptr;
  page_heap().take(bytes, {&block, 1});
  return block;
}

void take_blocks(std::size_t bytes, std::span<void*> blocks) {
  if (blocks.empty()) return;
  if (bytes <= largest_block) return page_heap().take(bytes, blocks);
  std::size_t count = 0;
  try {
    for (; count < blocks.size(); ++count) blocks[count] = take_block(bytes);
  } catch (const std::bad_alloc&) {
    for (void* block : blocks.first(count)) give_block({block, bytes});
    throw;
  }
}

BlockStock::~BlockStock() {
  for (Shelf& shelf : shelves_) {
    for (void* block : std::span(shelf.blocks).last(shelf.left)) give_block({block, shelf.bytes});
  }
}

void* BlockStock::take(std::size_t bytes) {
  auto shelf = shelves_.begin();
  while (shelf != shelves_.end() && shelf->bytes != bytes && shelf->bytes != 0) ++shelf;
  if (shelf == shelves_.end() || bytes > 1024) return take_block(bytes);
  if (shelf->left == 0) {
    take_blocks(bytes, shelf->blocks);
    for (void* block : shelf->blocks) prefetch(block, 1);  // Overlaps the misses of the TLB.
    shelf->bytes = bytes;
    shelf->left = shelf->blocks.size();
  }
  void* const* taken = &shelf->blocks[shelf->blocks.size() - shelf->left--];
  if (shelf->left != 0) prefetch(taken[1], bytes);
  return *taken;
}

void give_blocks(std::span<const HeapBlock> blocks) noexcept {
  while (!blocks.empty()) {
    if (blocks[0].bytes > largest_block) {
      operator delete(blocks[0].memory, block_alignment);
      blocks = blocks.subspan(1);
    } else {
      blocks = blocks.subspan(RegionHeader::of(blocks[0].memory).heap->give(blocks));
    }
  }
}

}  // namespace save::detail
