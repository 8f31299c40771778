#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/color.hpp"
#include "engine/geometry.hpp"

namespace engine {

/// Tiled's custom properties, as it writes them: "true", "12", "#ffaa00", an object's id. The
/// members of a property that is itself a class are named "outer.inner".
using Properties = std::map<std::string, std::string, std::less<>>;

/// A tile's global id in its map, with Tiled's flip flags in the top bits. 0 is no tile.
using Cell = std::uint32_t;
inline constexpr Cell cell_flipped_horizontally = 1U << 31;
inline constexpr Cell cell_flipped_vertically = 1U << 30;
inline constexpr Cell cell_flipped_diagonally = 1U << 29;
constexpr std::uint32_t global_id(Cell cell) { return cell & 0x0fffffff; }

struct ImageSource {
  std::string file;   ///< Absolute; empty if there is no image.
  Color transparent;  ///< Pixels of exactly this colour are made clear.

  friend bool operator==(const ImageSource&, const ImageSource&) = default;
  /// Its name in `Atlas::images`.
  std::string key() const;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(file, transparent);
  }
};

struct TileFrame {
  std::uint32_t tile = 0;
  std::int32_t milliseconds = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(tile, milliseconds);
  }
};

/// What a tileset says about one of its tiles.
struct Tile {
  std::string type;  ///< `type` or `class`, whichever this version of Tiled wrote.
  Properties properties;
  std::vector<TileFrame> animation;
  ImageSource image;  ///< In a collection of images only.
  Rect part;          ///< The piece of `image` to use; empty for all of it.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(type, properties, animation, image, part);
  }
};

struct Tileset {
  std::string name;
  ImageSource image;  ///< None in a collection of images.
  Size tile_size;
  std::int32_t margin = 0;
  std::int32_t spacing = 0;
  Point offset;
  Point anchor{0, 2};       ///< The point by which a tile object is placed, in halves of its size.
  bool fills_cell = false;  ///< Tiles are drawn at the size of the map's grid.
  bool keeps_aspect = false;            ///< A resized tile is fitted, not stretched.
  std::map<std::uint32_t, Tile> tiles;  ///< Only those that it says something about.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, image, tile_size, margin, spacing, offset, anchor, fills_cell, keeps_aspect, tiles);
  }
};

struct MapTileset {
  std::uint32_t first_id = 1;
  std::shared_ptr<const Tileset> tileset;  ///< Never null. Maps share their external tilesets.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(first_id, tileset);
  }
};

/// An object, with what it inherits from its template and its tile filled in.
struct MapObject {
  std::int32_t id = 0;  ///< Tiled never changes or reuses it.
  std::string name;
  std::string type;
  /// In the map's pixels, with the layer's offset, before turning about its own middle. Measured
  /// from the top left for tile objects too. A point has no size.
  Rect bounds;
  float degrees = 0;
  Cell cell = 0;
  bool visible = true;
  Properties properties;
  std::int32_t line = 0;  ///< In `TileMap::file`.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(id, name, type, bounds, degrees, cell, visible, properties, line);
  }
};

/// A layer of tiles, of objects or of one image, with its groups' settings folded in.
struct Layer {
  std::string name;
  bool visible = true;
  Color tint = white;  ///< Alpha is the opacity.
  Point offset;
  float parallax_x = 1;
  float parallax_y = 1;
  std::vector<Cell> cells;         ///< `TileMap::size` of them, row by row, or none.
  std::vector<MapObject> objects;  ///< In drawing order.
  ImageSource image;
  bool repeats_x = false;
  bool repeats_y = false;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, visible, tint, offset, parallax_x, parallax_y, cells, objects, image, repeats_x,
       repeats_y);
  }
};

/// A cell's tileset and its id there. `tileset` is null for an empty cell.
struct TileRef {
  const Tileset* tileset = nullptr;
  std::uint32_t id = 0;

  /// Null if the tileset says nothing about this tile.
  const Tile* tile() const;
};

/// An orthogonal map. An infinite one is cut to its chunks and moved so that they start at (0, 0).
struct TileMap {
  std::string file;
  Properties properties;
  Size size;  ///< In tiles.
  Size tile_size;
  Color background;  ///< Clear if the map sets none.
  bool draws_leftwards = false;
  bool draws_upwards = false;
  Point origin;  ///< The pixel that Tiled calls (0, 0).
  Point parallax_origin;
  std::vector<MapTileset> tilesets;  ///< By rising `first_id`.
  std::vector<Layer> layers;         ///< Lowest first.

  Size pixel_size() const { return {size.w * tile_size.w, size.h * tile_size.h}; }
  TileRef find(Cell cell) const;
  /// Every image that drawing the map can need.
  std::vector<ImageSource> images() const;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(file, properties, size, tile_size, background, draws_leftwards, draws_upwards, origin,
       parallax_origin, tilesets, layers);
  }
};

}  // namespace engine
