#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "engine/tiled/xml.hpp"

namespace engine::tiled {

using SharedTilesets = std::map<std::filesystem::path, std::shared_ptr<const Tileset>>;

/// Reads the <tileset> of a map or a template. One in a file of its own is kept in `shared`.
MapTileset read_map_tileset(const Element& element, const ContentFolder& folder,
                            SharedTilesets& shared);

}  // namespace engine::tiled
