#include "engine/map_drawing.hpp"

#include <cmath>
#include <complex>
#include <numbers>

namespace engine {
namespace {

Flip flip_of(Cell cell) {
  return {(cell & cell_flipped_horizontally) != 0, (cell & cell_flipped_vertically) != 0,
          (cell & cell_flipped_diagonally) != 0};
}

std::uint32_t shown_tile(const Tile& tile, std::uint32_t id, std::uint64_t milliseconds) {
  std::uint64_t cycle = 0;
  for (const TileFrame& frame : tile.animation) cycle += frame.milliseconds;
  std::uint64_t left = cycle == 0 ? 0 : milliseconds % cycle;
  for (const TileFrame& frame : tile.animation) {
    if (cycle == 0 || left < static_cast<std::uint64_t>(frame.milliseconds)) return frame.tile;
    left -= frame.milliseconds;
  }
  return id;
}

/// Like Tiled, it counts the columns in the image as it is now, and not as the tileset recalls it.
std::optional<Region> cut_tile(const Region& sheet, const Tileset& tileset, std::uint32_t id) {
  const Size pitch{tileset.tile_size.w + tileset.spacing, tileset.tile_size.h + tileset.spacing};
  const Size grid{(sheet.rect.w - tileset.margin + tileset.spacing) / pitch.w,
                  (sheet.rect.h - tileset.margin + tileset.spacing) / pitch.h};
  if (grid.w <= 0 || id >= grid.area()) return std::nullopt;
  const auto index = static_cast<std::int32_t>(id);
  return sheet.part(Rect::at(
      {tileset.margin + index % grid.w * pitch.w, tileset.margin + index / grid.w * pitch.h},
      tileset.tile_size));
}

/// Puts a tile into `box` as its tileset says: stretched or fitted, and moved by the offset.
Quad tile_quad(const Region& source, const Tileset& tileset, Rect box, const Style& style) {
  double scale_x = static_cast<double>(box.w) / source.rect.w;
  double scale_y = static_cast<double>(box.h) / source.rect.h;
  if (tileset.keeps_aspect) scale_x = scale_y = std::min(scale_x, scale_y);
  std::complex<double> offset(tileset.offset.x * scale_x, tileset.offset.y * scale_y);
  if (style.degrees != 0) offset *= std::polar(1.0, style.degrees * std::numbers::pi / 180);

  const auto whole = [](double value) {
    constexpr double far = 1 << 26;
    return static_cast<std::int32_t>(std::floor(std::clamp(value, -far, far) + 0.5));
  };
  const Size size{whole(source.rect.w * scale_x), whole(source.rect.h * scale_y)};
  Rect target{box.x + (box.w - size.w) / 2 + whole(offset.real()),
              box.y + (box.h - size.h) / 2 + whole(offset.imag()), size.w, size.h};
  if (style.flip.diagonal) target = {target.x, target.bottom() - target.w, target.h, target.w};
  return {source, target, style};
}

/// The first and one past the last copy of a repeating image that a view of `extent` shows.
std::pair<std::int32_t, std::int32_t> copies(bool repeats, std::int32_t start, std::int32_t side,
                                             std::int32_t extent) {
  if (!repeats) return {0, 1};
  return {floor_div(-start, side), floor_div(extent - 1 - start, side) + 1};
}

/// How far any tile can reach beyond its cell.
std::int32_t overhang(const TileMap& map) {
  std::int32_t reach = 0;
  for (const MapTileset& used : map.tilesets) {
    const Tileset& set = *used.tileset;
    reach = std::max(reach, std::max(set.tile_size.w, set.tile_size.h) -
                                std::min(map.tile_size.w, map.tile_size.h) +
                                std::max(std::abs(set.offset.x), std::abs(set.offset.y)));
  }
  return reach;
}

}  // namespace

MapDrawing::MapDrawing(const TileMap& map, const Atlas& atlas, Rect camera,
                       std::uint64_t milliseconds)
    : map_(map), atlas_(atlas), camera_(camera), milliseconds_(milliseconds) {}

const Region* MapDrawing::image(const ImageSource& source) const {
  if (&source != last_source_) {
    const auto found = atlas_.images.find(source.key());
    last_source_ = &source;
    last_image_ = found == atlas_.images.end() ? nullptr : &found->second;
  }
  return last_image_;
}

std::optional<Region> MapDrawing::region(TileRef ref) const {
  if (ref.tileset == nullptr) return std::nullopt;
  if (const Tile* tile = ref.tile()) ref.id = shown_tile(*tile, ref.id, milliseconds_);
  if (!ref.tileset->image.file.empty()) {
    const Region* sheet = image(ref.tileset->image);
    return sheet != nullptr ? cut_tile(*sheet, *ref.tileset, ref.id) : std::nullopt;
  }
  const Tile* tile = ref.tile();
  const Region* whole = tile != nullptr ? image(tile->image) : nullptr;
  if (whole == nullptr) return std::nullopt;
  const Region part = tile->part.empty() ? *whole : whole->part(tile->part);
  return part.rect.empty() ? std::nullopt : std::optional(part);
}

Point MapDrawing::to_view(const Layer& layer) const {
  const Point travelled = camera_.centre() - map_.parallax_origin;
  const auto lag = [](std::int32_t distance, float factor) {
    return static_cast<std::int32_t>(std::lround(static_cast<float>(distance) * (1 - factor)));
  };
  return Point{lag(travelled.x, layer.parallax_x), lag(travelled.y, layer.parallax_y)} -
         camera_.corner();
}

std::optional<Quad> MapDrawing::cell_quad(Cell cell, Point bottom_left, Color tint) const {
  const TileRef ref = map_.find(cell);
  const auto source = region(ref);
  if (!source) return std::nullopt;
  const Size size = ref.tileset->fills_cell ? map_.tile_size : source->rect.size();
  return tile_quad(*source, *ref.tileset, Rect::at(bottom_left - Point{0, size.h}, size),
                   {.tint = tint, .flip = flip_of(cell)});
}

void MapDrawing::draw_cells(const Layer& layer, Quads& out) const {
  const Rect view = Rect::at({}, camera_.size());
  const Point origin = to_view(layer) + layer.offset;
  const Size grid = map_.tile_size;
  const Rect seen =
      view.moved(-origin).grown(overhang(map_)).cells(grid).clipped(Rect::at({}, map_.size));
  for (std::int32_t row = 0; row < seen.h; ++row) {
    const std::int32_t y = map_.draws_upwards ? seen.bottom() - 1 - row : seen.y + row;
    for (std::int32_t column = 0; column < seen.w; ++column) {
      const std::int32_t x = map_.draws_leftwards ? seen.right() - 1 - column : seen.x + column;
      const Cell cell = layer.cells[map_.size.index({x, y})];
      if (cell == 0) continue;
      const auto quad = cell_quad(cell, origin + Point{x * grid.w, (y + 1) * grid.h}, layer.tint);
      if (quad && quad->target.overlaps(view)) out.push_back(*quad);
    }
  }
}

void MapDrawing::draw_image(const Layer& layer, Quads& out) const {
  const Region* source = image(layer.image);
  if (source == nullptr) return;
  const Point origin = to_view(layer) + layer.offset;
  const Size size = source->rect.size();
  const auto [left, right] = copies(layer.repeats_x, origin.x, size.w, camera_.w);
  const auto [top, bottom] = copies(layer.repeats_y, origin.y, size.h, camera_.h);
  for (std::int32_t y = top; y < bottom; ++y) {
    for (std::int32_t x = left; x < right; ++x) {
      out.push_back(placed(*source, origin + Point{x * size.w, y * size.h}, {.tint = layer.tint}));
    }
  }
}

std::optional<Quad> MapDrawing::quad(const Layer& layer, const MapObject& object) const {
  if (!layer.visible || !object.visible) return std::nullopt;
  const TileRef ref = map_.find(object.cell);
  const auto source = region(ref);
  if (!source) return std::nullopt;
  const Quad result =
      tile_quad(*source, *ref.tileset, object.bounds.moved(to_view(layer)),
                {.tint = layer.tint, .flip = flip_of(object.cell), .degrees = object.degrees});
  if (!covered(result).overlaps(Rect::at({}, camera_.size()))) return std::nullopt;
  return result;
}

void MapDrawing::draw(const Layer& layer, Quads& out) const {
  if (!layer.visible) return;
  if (!layer.cells.empty()) draw_cells(layer, out);
  if (!layer.image.file.empty()) draw_image(layer, out);
  for (const MapObject& object : layer.objects) {
    if (const auto drawn = quad(layer, object)) out.push_back(*drawn);
  }
}

}  // namespace engine
