#include "game/mods/stages.hpp"

#include <array>

#include "game/mods/cache_archive.hpp"

namespace game::mods {

void store_stage(const Cache& cache, Fingerprint name, const StageResult<Content>& result) {
  CacheWriter writer;
  writer(result.sources, result.problems, result.value);
  cache.store(name, std::array<std::string_view, 1>{writer.finish()});
}

void find_stage(const Cache& cache, Fingerprint name, StageResult<Content>& result) {
  const auto entry = cache.find(name);
  if (entry) CacheReader(entry->bytes)(result.sources, result.problems, result.value);
}

// The pages' pixels follow everything else, and are used where they lie in the mapped file.

void store_stage(const Cache& cache, Fingerprint name, const StageResult<engine::Atlas>& result) {
  const engine::Atlas& atlas = result.value;
  std::vector<engine::Size> sizes;
  std::vector<std::string_view> pieces(1);
  for (const engine::Page& page : atlas.pages) {
    sizes.push_back(page.size);
    pieces.emplace_back(reinterpret_cast<const char*>(page.pixels.data()),
                        page.pixels.size_bytes());
  }
  CacheWriter writer;
  const std::string index =
      writer(result.sources, result.problems, atlas.sprites, atlas.images, sizes).finish();
  pieces.front() = index;
  cache.store(name, pieces);
}

void find_stage(const Cache& cache, Fingerprint name, StageResult<engine::Atlas>& result) {
  const auto entry = cache.find(name);
  if (!entry) return;
  engine::Atlas& atlas = result.value;
  std::vector<engine::Size> sizes;
  CacheReader reader(entry->bytes);
  reader(result.sources, result.problems, atlas.sprites, atlas.images, sizes);
  for (const engine::Size size : sizes) {
    const auto count = static_cast<std::size_t>(size.area());
    const char* bytes = reader.take(count * sizeof(engine::Color)).data();
    atlas.pages.push_back(
        {size, {reinterpret_cast<const engine::Color*>(bytes), count}, entry->owner});
  }
}

}  // namespace game::mods
