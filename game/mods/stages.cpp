#include "game/mods/stages.hpp"

#include <array>

#include "game/mods/cache_archive.hpp"

namespace game::mods {

void store_stage(const Cache& cache, Fingerprint key, const StageResult<Content>& result) {
  CacheWriter writer;
  writer(result.problems, result.value);
  cache.store(key, std::array{writer.bytes()});
}

bool find_stage(const Cache& cache, Fingerprint key, StageResult<Content>& result) {
  const auto entry = cache.find(key);
  if (entry) CacheReader(entry->bytes)(result.problems, result.value);
  return entry.has_value();
}

// The pages' pixels follow everything else, and are used where they lie in the mapped file.

void store_stage(const Cache& cache, Fingerprint key, const StageResult<engine::Atlas>& result) {
  const engine::Atlas& atlas = result.value;
  std::vector<engine::Size> sizes;
  std::vector<std::string_view> pieces(1);
  for (const engine::Page& page : atlas.pages) {
    sizes.push_back(page.size);
    pieces.emplace_back(reinterpret_cast<const char*>(page.pixels.data()),
                        page.pixels.size_bytes());
  }
  CacheWriter writer;
  pieces.front() = writer(result.problems, atlas.sprites, atlas.images, sizes).bytes();
  cache.store(key, pieces);
}

bool find_stage(const Cache& cache, Fingerprint key, StageResult<engine::Atlas>& result) {
  const auto entry = cache.find(key);
  if (!entry) return false;
  engine::Atlas& atlas = result.value;
  std::vector<engine::Size> sizes;
  CacheReader reader(entry->bytes);
  reader(result.problems, atlas.sprites, atlas.images, sizes);
  for (const engine::Size size : sizes) {
    const auto count = static_cast<std::size_t>(size.area());
    const char* bytes = reader.take(count * sizeof(engine::Color)).data();
    atlas.pages.push_back(
        {size, {reinterpret_cast<const engine::Color*>(bytes), count}, entry->owner});
  }
  return true;
}

}  // namespace game::mods
