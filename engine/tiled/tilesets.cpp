#include "engine/tiled/tilesets.hpp"

#include <limits>

namespace engine::tiled {
namespace {

constexpr auto max_tile_id = static_cast<std::int32_t>(global_id(~Cell{0}));

/// "topleft", "center", "bottom" and so on.
Point read_anchor(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return Tileset().anchor;
  const auto side = [](bool low, bool high) { return low ? 0 : high ? 2 : 1; };
  return {side(alignment.ends_with("left"), alignment.ends_with("right")),
          side(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Tile read_tile(const Element& element) {
  Tile tile{.type = std::string(element.type()),
            .properties = element.properties(),
            .image = element.image(),
            .part = {element.integer_or(0, "x", 0, max_tile_side),
                     element.integer_or(0, "y", 0, max_tile_side),
                     element.integer_or(0, "width", 0, max_tile_side),
                     element.integer_or(0, "height", 0, max_tile_side)}};
  for (const Element& frame : element.child("animation").children("frame")) {
    tile.animation.push_back(
        {static_cast<std::uint32_t>(frame.integer("tileid", 0, max_tile_id)),
         frame.integer("duration", 0, std::numeric_limits<std::int32_t>::max())});
  }
  return tile;
}

std::shared_ptr<const Tileset> read_tileset(const Element& element) {
  auto tileset = std::make_shared<Tileset>();
  tileset->name = element.text("name");
  tileset->image = element.image();
  const std::int32_t smallest = tileset->image.file.empty() ? 0 : 1;
  tileset->tile_size = {element.integer("tilewidth", smallest, max_tile_side),
                        element.integer("tileheight", smallest, max_tile_side)};
  tileset->margin = element.integer_or(0, "margin", 0, max_tile_side);
  tileset->spacing = element.integer_or(0, "spacing", 0, max_tile_side);
  const Element offset = element.child("tileoffset");
  tileset->offset = {offset.integer_or(0, "x", -max_tile_side, max_tile_side),
                     offset.integer_or(0, "y", -max_tile_side, max_tile_side)};
  tileset->anchor = read_anchor(element.text("objectalignment"));
  tileset->fills_cell = element.text("tilerendersize") == "grid";
  tileset->keeps_aspect = element.text("fillmode") == "preserve-aspect-fit";
  for (const Element& tile : element.children("tile")) {
    tileset->tiles[tile.integer("id", 0, max_tile_id)] = read_tile(tile);
  }
  return tileset;
}

}  // namespace

MapTileset read_map_tileset(const Element& element, const ContentFolder& folder,
                            SharedTilesets& shared) {
  const auto first_id = static_cast<std::uint32_t>(element.integer("firstgid", 1, max_tile_id));
  if (!element.has("source")) return {first_id, read_tileset(element)};
  const std::filesystem::path file = element.file("source");
  std::shared_ptr<const Tileset>& tileset = shared[file];
  if (!tileset) tileset = read_tileset(XmlFile(folder, file, "tileset").root());
  return {first_id, tileset};
}

}  // namespace engine::tiled
