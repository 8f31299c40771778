#include "engine/tiled/map_loader.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "engine/tiled/cells.hpp"
#include "engine/tiled/objects.hpp"
#include "engine/tiled/tilesets.hpp"
#include "engine/tiled/xml.hpp"

namespace engine::tiled {
namespace {

/// For all the maps of one folder: compression and templates let a small file stand for far more
/// than its size.
constexpr std::int64_t max_decoded_bytes = std::int64_t{512} << 20;
/// Even an empty map costs its user something for its area.
constexpr std::int64_t pixels_for_a_byte = 256;
constexpr double max_parallax = 8;

/// What a layer gets from the groups round it.
struct Surroundings {
  int depth = 0;
  bool visible = true;
  Color tint = white;
  double opacity = 1;
  Position offset;
  double parallax_x = 1;
  double parallax_y = 1;

  Surroundings entering(const Element& layer) const {
    const auto parallax = [&](double outer, const char* attribute) {
      return std::clamp(outer * layer.number_or(1, attribute), -max_parallax, max_parallax);
    };
    if (depth == max_nesting)
      layer.fail(std::format("groups are nested over {} deep", max_nesting));
    return {depth + 1,
            visible && layer.flag_or(true, "visible"),
            tint * layer.color_or(white, "tintcolor"),
            opacity * std::clamp(layer.number_or(1, "opacity"), 0.0, 1.0),
            offset + Position(layer.number_or(0, "offsetx"), layer.number_or(0, "offsety")),
            parallax(parallax_x, "parallaxx"),
            parallax(parallax_y, "parallaxy")};
  }
};

struct LayerElement {
  Element element;
  Surroundings settings;
};

void flatten(const Element& parent, const Surroundings& outer, std::vector<LayerElement>& layers) {
  for (const Element& child : parent.children()) {
    const std::string_view kind = child.name();
    if (kind == "group") {
      flatten(child, outer.entering(child), layers);
    } else if (kind == "layer" || kind == "objectgroup" || kind == "imagelayer") {
      layers.push_back({child, outer.entering(child)});
    }
  }
}

Size read_size(const Element& element) {
  return {element.integer("width", 1, max_map_side), element.integer("height", 1, max_map_side)};
}

Rect chunk_area(const Element& chunk) {
  return Rect::at({chunk.integer("x", -max_coordinate, max_coordinate),
                   chunk.integer("y", -max_coordinate, max_coordinate)},
                  read_size(chunk));
}

/// The tiles that the map covers, in Tiled's coordinates.
Rect map_area(const Element& root, const std::vector<LayerElement>& layers) {
  Rect area;
  for (const LayerElement& layer : layers) {
    for (const Element& chunk : layer.element.child("data").children("chunk")) {
      area = area.joined(chunk_area(chunk));
      if (std::max(area.w, area.h) > max_map_side) {
        chunk.fail(std::format("this chunk makes the map over {} tiles across", max_map_side));
      }
    }
  }
  return area.empty() ? Rect::at({}, read_size(root)) : area;
}

std::size_t weight_of(const MapObject& object) {
  std::size_t bytes = sizeof object + object.name.size() + object.type.size();
  for (const auto& property : object.properties) {
    bytes += 2 * sizeof property + property.first.size() + property.second.size();
  }
  return bytes;
}

class MapReader {
 public:
  MapReader(const ContentFolder& folder, SharedTilesets& shared, std::int64_t& spent, TileMap& map)
      : folder_(folder), shared_(shared), spent_(spent), map_(map), objects_(folder, shared, map) {}

  void read(const Element& root) {
    read_settings(root);
    for (const Element& element : root.children("tileset")) {
      map_.tilesets.push_back(read_map_tileset(element, folder_, shared_));
    }
    std::stable_sort(
        map_.tilesets.begin(), map_.tilesets.end(),
        [](const MapTileset& a, const MapTileset& b) { return a.first_id < b.first_id; });

    std::vector<LayerElement> layers;
    flatten(root, {}, layers);
    area_ = map_area(root, layers);
    map_.size = area_.size();
    spend(root, map_.size.area() * map_.tile_size.area() / pixels_for_a_byte);
    shift_ = {-1.0 * area_.x * map_.tile_size.w, -1.0 * area_.y * map_.tile_size.h};
    map_.origin = nearest(moved(root, {}));
    map_.parallax_origin = nearest(
        moved(root, {root.number_or(0, "parallaxoriginx"), root.number_or(0, "parallaxoriginy")}));
    for (const auto& [element, settings] : layers)
      map_.layers.push_back(read_layer(element, settings));
  }

 private:
  void read_settings(const Element& root) {
    if (root.text("orientation") != "orthogonal") {
      root.fail(
          std::format("the map's orientation is '{}'; in Tiled, set Map > Map Properties > "
                      "Orientation to Orthogonal",
                      root.text("orientation")));
    }
    map_.properties = root.properties();
    map_.tile_size = {root.integer("tilewidth", 1, max_tile_side),
                      root.integer("tileheight", 1, max_tile_side)};
    map_.background = root.color_or({}, "backgroundcolor");
    map_.draws_leftwards = root.text("renderorder").starts_with("left");
    map_.draws_upwards = root.text("renderorder").ends_with("up");
  }

  /// From Tiled's pixels to the map's.
  Position moved(const Element& element, Position position) const {
    if (std::abs(position + shift_) > 2 * max_coordinate)
      element.fail("this is too far from the map's origin");
    return position + shift_;
  }

  void spend(const Element& element, std::size_t bytes) {
    spent_ += static_cast<std::int64_t>(bytes);
    if (spent_ > max_decoded_bytes) {
      element.fail(std::format("the maps in this folder need over {} MB of memory",
                               max_decoded_bytes >> 20));
    }
  }

  Layer read_layer(const Element& element, const Surroundings& settings) {
    const auto alpha = static_cast<std::uint8_t>(std::lround(settings.tint.a * settings.opacity));
    const Position offset = moved(element, settings.offset);
    Layer layer{.name = std::string(element.text("name")),
                .visible = settings.visible,
                .tint = settings.tint.with_alpha(alpha),
                .offset = nearest(element.name() == "layer" ? settings.offset : offset),
                .parallax_x = static_cast<float>(settings.parallax_x),
                .parallax_y = static_cast<float>(settings.parallax_y),
                .image = element.image(),
                .repeats_x = element.flag_or(false, "repeatx"),
                .repeats_y = element.flag_or(false, "repeaty")};
    if (element.name() == "layer") layer.cells = read_tiles(element);
    if (element.name() == "objectgroup") layer.objects = read_objects(element, offset);
    return layer;
  }

  std::vector<Cell> read_tiles(const Element& layer) {
    spend(layer, map_.size.area() * sizeof(Cell));
    std::vector<Cell> cells(map_.size.area());
    const Element data = layer.child("data");
    const std::vector<Element> chunks = data.children("chunk");
    for (const Element& chunk : chunks) paste(data, chunk, chunk_area(chunk), cells);
    const bool has_content = data.content().find_first_not_of(" \t\r\n") != std::string_view::npos;
    if (chunks.empty() && (has_content || data.child("tile"))) {
      paste(data, data, Rect::at({}, read_size(layer)), cells);
    }
    return cells;
  }

  void paste(const Element& data, const Element& holder, Rect area, std::vector<Cell>& cells) {
    spend(holder, area.size().area() * sizeof(Cell));
    const std::vector<Cell> block = read_cells(data, holder, area.size().area());
    for (const Cell cell : block) check_tile(holder, cell);
    const Rect kept = area.clipped(area_);
    for (Point p = kept.corner(); !kept.empty() && p.y < kept.bottom(); ++p.y) {
      std::copy_n(&block[area.size().index(p - area.corner())], kept.w,
                  &cells[map_.size.index(p - area_.corner())]);
    }
  }

  void check_tile(const Element& element, Cell cell) const {
    const std::uint32_t id = global_id(cell);
    if (id != 0 && (map_.tilesets.empty() || id < map_.tilesets.front().first_id)) {
      element.fail(std::format("tile {} is in none of the map's tilesets", id));
    }
  }

  std::vector<MapObject> read_objects(const Element& layer, Position offset) {
    std::vector<Element> elements = layer.children("object");
    if (layer.text("draworder") != "index") {
      std::stable_sort(elements.begin(), elements.end(), [](const Element& a, const Element& b) {
        return a.number_or(0, "y") < b.number_or(0, "y");
      });
    }
    std::vector<MapObject> objects;
    for (const Element& element : elements) {
      const MapObject& object = objects.emplace_back(objects_.read(element, offset));
      check_tile(element, object.cell);
      spend(element, weight_of(object));
    }
    return objects;
  }

  const ContentFolder& folder_;
  SharedTilesets& shared_;
  std::int64_t& spent_;
  TileMap& map_;
  ObjectReader objects_;
  Rect area_;
  Position shift_;
};

}  // namespace
}  // namespace engine::tiled

namespace engine {

Result<TileMap> MapLoader::load(const ContentFolder& folder, const std::filesystem::path& file) {
  try {
    TileMap map{.file = file.string()};
    tiled::MapReader(folder, tilesets_, spent_[folder.root()], map)
        .read(tiled::XmlFile(folder, file, "map").root());
    return map;
  } catch (const tiled::Refusal& refusal) {
    return refusal.problem;
  }
}

}  // namespace engine
