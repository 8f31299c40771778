#include "save/state/id.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <format>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "save/base/hash.hpp"
#include "save/limits.hpp"
#include "save/os/memory.hpp"
#include "save/os/process_wide.hpp"

namespace save {
namespace {

/// Memory that is never freed: an Id may be used while the process exits.
class PermanentMemory {
 public:
  std::byte* take(std::size_t bytes) {
    constexpr std::size_t notice = detail::region_bytes / 4;
    if (bytes > notice) return new std::byte[bytes];
    const std::lock_guard lock(mutex_);
    if (free_.size() < bytes)
      free_ = {regions_.take(detail::RegionSupply::Pages::small), detail::region_bytes};
    if (free_.size() - bytes < notice) regions_.prepare();
    return std::exchange(free_, free_.subspan(bytes)).data();
  }

 private:
  std::mutex mutex_;
  detail::RegionSupply regions_;
  std::span<std::byte> free_;
};

/// The size must be a multiple of 64 bytes.
template <class T>
std::span<T> permanent(std::size_t count) {
  static auto& memory = *new PermanentMemory;
  return {reinterpret_cast<T*>(memory.take(count * sizeof(T))), count};
}

/// Name by index. Nothing in it ever moves, so reading takes no lock.
class NameList {
 public:
  std::string_view operator[](std::uint32_t index) const {
    const char* text =
        (*chunks_[index / chunk_size].load(std::memory_order_acquire))[index % chunk_size];
    return {text + 1, static_cast<unsigned char>(*text)};
  }

  std::uint32_t add(std::string_view name) {
    if (name.size() > limits::name_bytes) {
      throw std::length_error(std::format("the name \"{}...\" is longer than {} bytes",
                                          name.substr(0, 32), limits::name_bytes));
    }
    const std::uint32_t index = next_.fetch_add(1, std::memory_order_relaxed);
    if (index >= limits::names) throw std::length_error("too many distinct names");
    chunk_of(index)[index % chunk_size] = keep(name);
    return index;
  }

 private:
  static constexpr std::size_t chunk_size = 16384;
  using Chunk = std::array<const char*, chunk_size>;

  Chunk& chunk_of(std::uint32_t index) {
    auto& place = chunks_[index / chunk_size];
    Chunk* chunk = place.load(std::memory_order_acquire);
    if (chunk != nullptr) return *chunk;
    Chunk* fresh = permanent<Chunk>(1).data();
    return place.compare_exchange_strong(chunk, fresh) ? *fresh : *chunk;
  }

  /// Stores a length byte and the text, in this thread's arena.
  static const char* keep(std::string_view name) {
    constexpr std::size_t arena_bytes = 32U << 10;
    thread_local std::span<char> arena;
    if (arena.size() <= name.size()) arena = permanent<char>(arena_bytes);
    char* text = arena.data();
    *text = static_cast<char>(name.size());
    std::memcpy(text + 1, name.data(), name.size());
    arena = arena.subspan(name.size() + 1);
    return text;
  }

  std::array<std::atomic<Chunk*>, limits::names / chunk_size> chunks_{};
  std::atomic<std::uint32_t> next_ = 1;
};

NameList& name_list();

/// One part of the index from name to number. Each part grows by itself, so no insertion rehashes
/// more than a thousandth of the names. A known name is found without the lock.
class alignas(64) NameShard {
 public:
  std::uint32_t find(std::string_view name, std::uint32_t hash) {
    if (const std::uint32_t index = probe(name, hash)) return index;
    const std::lock_guard lock(mutex_);
    return probe(name, hash);
  }

  std::uint32_t intern(std::string_view name, std::uint32_t hash) {
    if (const std::uint32_t index = probe(name, hash)) return index;
    const std::lock_guard lock(mutex_);
    if (const std::uint32_t index = probe(name, hash)) return index;
    make_room(count_ + 1);
    const std::uint32_t index = name_list().add(name);
    place(slots_.load(std::memory_order_relaxed), size_.load(std::memory_order_relaxed),
          std::uint64_t{hash} << 32 | index);
    ++count_;
    return index;
  }

  void reserve(std::uint32_t count) {
    const std::lock_guard lock(mutex_);
    make_room(count);
  }

  void prefetch(std::uint32_t hash) const {
    const std::uint32_t size = size_.load(std::memory_order_acquire);
    if (size != 0) __builtin_prefetch(slots_.load(std::memory_order_acquire) + (hash & (size - 1)));
  }

 private:
  /// The hash above the name's index; 0 is vacant.
  using Slot = std::atomic<std::uint64_t>;

  /// Without the lock this can pair an old size with new slots, and miss; it is never wrong.
  std::uint32_t probe(std::string_view name, std::uint32_t hash) const {
    const std::uint32_t size = size_.load(std::memory_order_acquire);
    const Slot* slots = slots_.load(std::memory_order_acquire);
    for (std::uint32_t step = 0; step < size; ++step) {
      const std::uint64_t slot = slots[(hash + step) & (size - 1)].load(std::memory_order_acquire);
      if (slot == 0) break;
      const auto index = static_cast<std::uint32_t>(slot);
      if (slot >> 32 == hash && name_list()[index] == name) return index;
    }
    return 0;
  }

  static void place(Slot* slots, std::uint32_t size, std::uint64_t slot) {
    auto at = static_cast<std::uint32_t>(slot >> 32);
    while (slots[at & (size - 1)].load(std::memory_order_relaxed) != 0) ++at;
    slots[at & (size - 1)].store(slot, std::memory_order_release);
  }

  /// Old slots are kept, since a reader may still be in them.
  void make_room(std::uint32_t count) {
    const std::uint32_t needed = count + count / 3 + 1;
    if (needed <= size_.load(std::memory_order_relaxed)) return;
    const std::uint32_t size = std::bit_ceil(std::max(needed, 8U));
    const std::span<Slot> fresh = permanent<Slot>(size);
    std::uninitialized_value_construct(fresh.begin(), fresh.end());
    for (const Slot& old : std::span(slots_.load(), size_.load())) {
      const std::uint64_t slot = old.load(std::memory_order_relaxed);
      if (slot != 0) place(fresh.data(), size, slot);
    }
    slots_.store(fresh.data(), std::memory_order_release);
    size_.store(size, std::memory_order_release);
  }

  std::atomic<Slot*> slots_ = nullptr;
  std::atomic<std::uint32_t> size_ = 0;
  std::uint32_t count_ = 0;

  std::mutex mutex_;
};

/// One for the whole process, however many of its libraries have a copy of this code.
struct NameTable {
  static constexpr std::uint32_t layout = 1;  ///< Raise it when the table or its hash changes.
  static constexpr std::size_t shard_count = 1024;

  NameList list;
  std::array<NameShard, shard_count> shards;
};

NameTable& name_table() {
  static auto* const table = static_cast<NameTable*>(
      detail::process_wide(NameTable::layout, [] -> void* { return new NameTable; }));
  return *table;
}

/// Each library takes hold of the table as it is loaded, so the one that made it may be unloaded.
[[maybe_unused]] const NameTable& table_held_from_the_start = name_table();

NameList& name_list() { return name_table().list; }

struct NameHash {
  NameHash() = default;
  explicit NameHash(std::string_view name) {
    const std::uint64_t bits = detail::hash_bytes(name);
    shard = &name_table().shards[(bits >> 32) % NameTable::shard_count];
    rest = static_cast<std::uint32_t>(bits);
  }
  NameShard* shard = nullptr;
  std::uint32_t rest = 0;
};

}  // namespace

Id::Id(std::string_view name) {
  if (name.empty()) return;
  const NameHash hash(name);
  index_ = hash.shard->intern(name, hash.rest);
}

std::optional<Id> Id::find(std::string_view name) {
  if (name.empty()) return Id();
  const NameHash hash(name);
  const std::uint32_t index = hash.shard->find(name, hash.rest);
  return index == 0 ? std::nullopt : std::optional(at(index));
}

std::string_view Id::name() const { return empty() ? "" : name_list()[index_]; }

void intern(std::span<const std::string_view> names, std::span<Id> ids) {
  std::array<NameHash, 32> hashes;
  for (std::size_t first = 0; first < names.size(); first += hashes.size()) {
    const std::size_t count = std::min(hashes.size(), names.size() - first);
    for (std::size_t i = 0; i < count; ++i) {
      hashes[i] = NameHash(names[first + i]);
      hashes[i].shard->prefetch(hashes[i].rest);
    }
    for (std::size_t i = 0; i < count; ++i) {
      const std::string_view name = names[first + i];
      ids[first + i] = name.empty() ? Id() : Id::at(hashes[i].shard->intern(name, hashes[i].rest));
    }
  }
}

void reserve_names(std::size_t count) {
  const std::size_t each = std::min<std::size_t>(count, limits::names) / NameTable::shard_count;
  if (each == 0) return;
  for (NameShard& shard : name_table().shards)
    shard.reserve(static_cast<std::uint32_t>(each + each / 8));
}

}  // namespace save
