#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>

#include "engine/content_folder.hpp"
#include "engine/problem.hpp"
#include "engine/tile_map.hpp"

namespace engine {

/// Reads the orthogonal TMX maps that Tiled saves. Keep one for a batch of maps: they then share
/// their external tilesets, each of which is read once. It opens no image.
class MapLoader {
 public:
  /// Every file that the map refers to is found through `folder`.
  Result<TileMap> load(const ContentFolder& folder, const std::filesystem::path& file);

 private:
  std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::filesystem::path, std::int64_t> spent_;  ///< Bytes, by folder.
};

}  // namespace engine
