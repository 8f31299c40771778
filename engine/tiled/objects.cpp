#include "engine/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <sstream>

namespace engine::tiled {
namespace {

/// Far more than a tileset has tiles.
constexpr std::uint32_t ids_for_a_tileset = 1 << 20;

/// Tiled turns an object about its `anchor`, which is at `origin`; a quad turns about its middle.
Rect place_box(Position origin, Position size, Point anchor, Position turn) {
  const Position to_middle(size.real() * (1 - anchor.x) / 2, size.imag() * (1 - anchor.y) / 2);
  const Position corner = origin + to_middle * turn - size / 2.0;
  const Point extent = nearest(size);
  return Rect::at(nearest(corner), {extent.x, extent.y});
}

/// The upright box round a polygon's or a polyline's points, at least a pixel each way.
Rect box_round(const Element& outline, Position origin, Position turn) {
  Rect box;
  std::istringstream points{std::string(outline.text("points"))};
  points.imbue(std::locale::classic());
  char comma = 0;
  for (double x = 0, y = 0; points >> x >> comma >> y;) {
    if (std::max(std::abs(x), std::abs(y)) > max_coordinate)
      outline.fail("a point is too far away");
    box = box.joined(Rect::at(nearest(origin + Position(x, y) * turn), {1, 1}));
  }
  if (box.empty() || !points.eof()) outline.fail("write 'points' as \"0,0 16,0 16,16\"");
  return {box.x, box.y, std::max(box.w - 1, 1), std::max(box.h - 1, 1)};
}

}  // namespace

Point nearest(Position position) {
  // The nudge makes a half round up even after turning by a right angle has left it a hair short.
  const auto round = [](double value) {
    return static_cast<std::int32_t>(std::floor(value + 0.500001));
  };
  return {round(position.real()), round(position.imag())};
}

/// The <template> that the object is an instance of, if any.
Element ObjectReader::template_of(const Element& object) {
  const std::string_view name = object.text("template");
  if (name.empty()) return {};
  auto found = templates_.find(name);
  if (found == templates_.end()) {
    found = templates_.try_emplace(std::string(name), folder_, object.file("template"), "template")
                .first;
  }
  return found->second.root();
}

/// A template numbers its tile by a tileset of its own.
Cell ObjectReader::cell_in_map(const Element& pattern) {
  const Element object = pattern.child("object");
  if (!object.has("gid")) return 0;
  const Cell cell = object.to_cell(object.text("gid"));
  const Element source = pattern.child("tileset");
  if (!source.has("source"))
    object.fail("a template's tile needs a <tileset> in a file of its own");
  const MapTileset own = read_map_tileset(source, folder_, shared_);
  if (global_id(cell) < own.first_id) object.fail("the template's tile is not in its tileset");

  auto used = std::find_if(map_.tilesets.begin(), map_.tilesets.end(),
                           [&](const MapTileset& other) { return other.tileset == own.tileset; });
  if (used == map_.tilesets.end()) {
    const std::uint32_t last = map_.tilesets.empty() ? 0 : map_.tilesets.back().first_id;
    used = map_.tilesets.insert(used, {last + ids_for_a_tileset, own.tileset});
  }
  return cell - own.first_id + used->first_id;
}

MapObject ObjectReader::read(const Element& element, Position offset) {
  const Element pattern = template_of(element);
  const Element inherited = pattern.child("object");
  const auto holder = [&](const char* attribute) {
    return element.has(attribute) ? element : inherited;
  };
  const auto number = [&](const char* attribute, double absent = 0) {
    return holder(attribute).number_or(absent, attribute);
  };

  MapObject object;
  object.id = element.integer_or(0, "id", 0, std::numeric_limits<std::int32_t>::max());
  object.line = element.line();
  object.name = holder("name").text("name");
  object.visible = holder("visible").flag_or(true, "visible");
  object.degrees = static_cast<float>(number("rotation"));
  object.cell = element.has("gid") ? element.to_cell(element.text("gid")) : cell_in_map(pattern);
  object.type = element.type().empty() ? inherited.type() : element.type();
  object.properties = element.properties();
  object.properties.merge(inherited.properties());

  const TileRef ref = map_.find(object.cell);
  if (const Tile* tile = ref.tile()) {
    if (object.type.empty()) object.type = tile->type;
    object.properties.insert(tile->properties.begin(), tile->properties.end());
  }
  const Size natural = ref.tileset != nullptr ? ref.tileset->tile_size : Size{};
  const Position origin = offset + Position(number("x"), number("y"));
  const Position turn = std::polar(1.0, object.degrees * std::numbers::pi / 180);
  object.bounds = place_box(origin, {number("width", natural.w), number("height", natural.h)},
                            ref.tileset != nullptr ? ref.tileset->anchor : Point{}, turn);
  for (const Element& holder_of_shape : {inherited, element}) {
    for (const char* shape : {"polygon", "polyline"}) {
      if (const Element outline = holder_of_shape.child(shape)) {
        object.bounds = box_round(outline, origin, turn);
      }
    }
  }
  return object;
}

}  // namespace engine::tiled
