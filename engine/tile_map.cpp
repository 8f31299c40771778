#include "engine/tile_map.hpp"

#include <algorithm>
#include <format>

namespace engine {

std::string ImageSource::key() const {
  if (transparent.a == 0) return file;
  return std::format("{}#{:02x}{:02x}{:02x}", file, transparent.r, transparent.g, transparent.b);
}

const Tile* TileRef::tile() const {
  if (tileset == nullptr) return nullptr;
  const auto found = tileset->tiles.find(id);
  return found == tileset->tiles.end() ? nullptr : &found->second;
}

TileRef TileMap::find(Cell cell) const {
  const std::uint32_t id = global_id(cell);
  const auto after = std::partition_point(tilesets.begin(), tilesets.end(),
                                          [id](const MapTileset& t) { return t.first_id <= id; });
  if (after == tilesets.begin()) return {};
  const MapTileset& owner = *std::prev(after);
  return {owner.tileset.get(), id - owner.first_id};
}

std::vector<ImageSource> TileMap::images() const {
  std::vector<ImageSource> sources;
  const auto add = [&](const ImageSource& image) {
    if (!image.file.empty()) sources.push_back(image);
  };
  for (const MapTileset& used : tilesets) {
    add(used.tileset->image);
    if (!used.tileset->image.file.empty()) continue;
    for (const auto& [id, tile] : used.tileset->tiles) add(tile.image);
  }
  for (const Layer& layer : layers) add(layer.image);
  return sources;
}

}  // namespace engine
