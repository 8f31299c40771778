#include "game/mods/cache.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

namespace game::mods {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view cache_extension = ".keepsake-cache";

/// Ends each file. It is seeded with the key, so a file under the wrong name fails it too.
using Checksum = XXH64_hash_t;

std::optional<Cache::Entry> map_file(const fs::path& file) {
  const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return std::nullopt;
  struct stat status {};
  const auto size =
      static_cast<std::size_t>(::fstat(descriptor, &status) == 0 ? status.st_size : 0);
  void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0);
  ::close(descriptor);
  if (start == MAP_FAILED) return std::nullopt;
  return Cache::Entry{{static_cast<const char*>(start), size},
                      {start, [size](void* mapping) { ::munmap(mapping, size); }}};
}

bool write_pieces(const fs::path& file, Fingerprint key, std::span<const std::string_view> pieces) {
  std::ofstream stream(file, std::ios::binary);
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_64bits_reset_withSeed(state.get(), key.low);
  for (const std::string_view piece : pieces) {
    if (!stream.write(piece.data(), std::ssize(piece))) return false;
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  }
  const Checksum checksum = XXH3_64bits_digest(state.get());
  stream.write(reinterpret_cast<const char*>(&checksum), sizeof checksum);
  stream.close();
  return stream.good();
}

void mark_used(const fs::path& file) {
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

}  // namespace

fs::path Cache::file_of(Fingerprint key) const { return folder_ / (key.hex() += cache_extension); }

std::optional<Cache::Entry> Cache::find(Fingerprint key) const {
  auto entry = map_file(file_of(key));
  Checksum checksum = 0;
  if (!entry || entry->bytes.size() < sizeof checksum) return std::nullopt;
  entry->bytes.remove_suffix(sizeof checksum);
  std::memcpy(&checksum, entry->bytes.data() + entry->bytes.size(), sizeof checksum);
  if (checksum != XXH3_64bits_withSeed(entry->bytes.data(), entry->bytes.size(), key.low))
    return std::nullopt;
  mark_used(file_of(key));
  return entry;
}

void Cache::store(Fingerprint key, std::span<const std::string_view> pieces) const {
  std::uint64_t size = sizeof(Checksum);
  for (const std::string_view piece : pieces) size += piece.size();
  if (size > limits_.bytes) return;

  // What a killed program leaves has the same extension, so it is trimmed like any old entry.
  const fs::path partial =
      folder_ / fmt::format("partial-{:08x}{}", std::random_device()(), cache_extension);
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  if (write_pieces(partial, key, pieces)) fs::rename(partial, file_of(key), ignored);
  fs::remove(partial, ignored);
  mark_used(file_of(key));
  trim(file_of(key));
}

void Cache::trim(const fs::path& newest) const {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code error;
  std::error_code ignored;
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().extension() != cache_extension || !entry->is_regular_file(ignored)) continue;
    files.emplace_back(
        entry->path() == newest ? fs::file_time_type::max() : entry->last_write_time(ignored),
        *entry);
  }
  std::sort(files.begin(), files.end(), std::greater<>{});
  std::uint64_t total = 0;
  for (std::size_t kept = 0; const auto& [used, file] : files) {
    const std::uint64_t size = fs::file_size(file, error);
    if (error) continue;
    if (kept < limits_.entries && total + size <= limits_.bytes) {
      ++kept;
      total += size;
    } else {
      fs::remove(file, ignored);
    }
  }
}

}  // namespace game::mods
