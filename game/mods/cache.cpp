#include "game/mods/cache.hpp"

#include <algorithm>
#include <format>
#include <random>
#include <vector>

#include <xxhash.h>

namespace game::mods {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view cache_extension = ".keepsake-cache";

/// Ends each file. It is seeded with the entry's name, so a file under another name fails it too.
using Checksum = XXH64_hash_t;

Checksum checksum_of(Fingerprint name, std::span<const std::string_view> pieces) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_64bits_reset_withSeed(state.get(), name.low);
  for (const std::string_view piece : pieces)
    XXH3_64bits_update(state.get(), piece.data(), piece.size());
  return XXH3_64bits_digest(state.get());
}

std::string_view bytes_of(const Checksum& checksum) {
  return {reinterpret_cast<const char*>(&checksum), sizeof checksum};
}

void mark_used(const fs::path& file) {
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

}  // namespace

fs::path Cache::file_of(Fingerprint name) const {
  return folder_ / (name.hex() += cache_extension);
}

std::optional<engine::MappedFile> Cache::find(Fingerprint name) const {
  auto entry = engine::map_file(file_of(name));
  if (!entry || entry->bytes.size() < sizeof(Checksum)) return std::nullopt;
  const std::string_view whole = entry->bytes;
  entry->bytes.remove_suffix(sizeof(Checksum));
  if (!whole.ends_with(bytes_of(checksum_of(name, std::span(&entry->bytes, 1)))))
    return std::nullopt;
  mark_used(file_of(name));
  return *entry;
}

void Cache::store(Fingerprint name, std::span<const std::string_view> pieces) const {
  std::uint64_t size = sizeof(Checksum);
  for (const std::string_view piece : pieces) size += piece.size();
  if (size > limits_.bytes) return;

  const Checksum checksum = checksum_of(name, pieces);
  std::vector<std::string_view> sealed(pieces.begin(), pieces.end());
  sealed.push_back(bytes_of(checksum));

  // What a killed program leaves has the same extension, so it is trimmed like any old entry.
  const fs::path partial =
      folder_ / std::format("partial-{:08x}{}", std::random_device()(), cache_extension);
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  if (!engine::write_file(partial, sealed)) fs::rename(partial, file_of(name), ignored);
  fs::remove(partial, ignored);
  mark_used(file_of(name));
  trim(file_of(name));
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
