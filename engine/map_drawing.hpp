#pragma once

#include <cstdint>
#include <optional>

#include "engine/atlas.hpp"
#include "engine/draw_list.hpp"
#include "engine/tile_map.hpp"

namespace engine {

/// Turns the part of a map that is in view into quads, placed as Tiled places them. Make one for
/// each frame. A tile whose image is not in the atlas is left out.
class MapDrawing {
 public:
  /// `camera` is the view's rectangle in the map's pixels. `milliseconds` drives animated tiles.
  MapDrawing(const TileMap& map, const Atlas& atlas, Rect camera, std::uint64_t milliseconds);

  /// Appends a visible layer's tiles, tile objects or image. Costs what is in view, plus one test
  /// for each object.
  void draw(const Layer& layer, Quads& out) const;

  /// The quad of one tile object, for callers that sort by depth. Nothing if it is hidden, out of
  /// view or has no tile.
  std::optional<Quad> quad(const Layer& layer, const MapObject& object) const;

 private:
  void draw_cells(const Layer& layer, Quads& out) const;
  void draw_image(const Layer& layer, Quads& out) const;
  std::optional<Quad> cell_quad(Cell cell, Point bottom_left, Color tint) const;
  std::optional<Region> region(TileRef ref) const;
  const Region* image(const ImageSource& source) const;
  Point to_view(const Layer& layer) const;

  const TileMap& map_;
  const Atlas& atlas_;
  Rect camera_;
  std::uint64_t milliseconds_;
  mutable const ImageSource* last_source_ = nullptr;
  mutable const Region* last_image_ = nullptr;
};

}  // namespace engine
