#include "game/content/read_level.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <optional>
#include <unordered_map>

#include "engine/text.hpp"

namespace game {
namespace {

constexpr std::int32_t pixels_per_tile = tile / pixel;

std::optional<Ground> ground_of(const engine::Tile* described) {
  constexpr std::array<std::pair<std::string_view, Ground>, 4> classes{{{"floor", Ground::floor},
                                                                        {"solid", Ground::solid},
                                                                        {"water", Ground::water},
                                                                        {"pit", Ground::pit}}};
  if (described == nullptr) return std::nullopt;
  for (const auto& [name, ground] : classes) {
    if (engine::lowercase(described->type) == name) return ground;
  }
  return std::nullopt;
}

/// Each of our tiles is what the topmost classed tile under its middle says.
void lay_ground(Level& level) {
  const engine::TileMap& map = level.map;
  level.ground.assign(level.size.area(), Ground::floor);
  std::unordered_map<engine::Cell, std::optional<Ground>> known;
  for (const engine::Layer& layer : map.layers) {
    if (layer.cells.empty()) continue;
    for (TilePos at; at.y < level.size.h; ++at.y) {
      for (at.x = 0; at.x < level.size.w; ++at.x) {
        const engine::Point middle = to_pixels(area_of(at).centre()) - layer.offset;
        const engine::Point place{engine::floor_div(middle.x, map.tile_size.w),
                                  engine::floor_div(middle.y, map.tile_size.h)};
        const engine::Cell cell = map.size.contains(place) ? layer.cells[map.size.index(place)] : 0;
        if (cell == 0) continue;
        const auto [entry, is_new] = known.try_emplace(cell);
        if (is_new) entry->second = ground_of(map.find(cell).tile());
        if (entry->second) level.ground[level.size.index(at)] = *entry->second;
      }
    }
  }
}

/// A point stands for the tile-sized square round it.
Box area_on_map(engine::Rect bounds) {
  const Vec corner = from_pixels(bounds.corner());
  if (bounds.empty()) return Box::around(corner, tile / 2);
  return {corner, from_pixels({bounds.right(), bounds.bottom()})};
}

}  // namespace

engine::Result<Level> bare_level(save::Id id, engine::TileMap map) {
  const auto tiles = [](std::int64_t cells, std::int64_t cell_size) {
    return (cells * cell_size + pixels_per_tile - 1) / pixels_per_tile;
  };
  constexpr std::int64_t most_tiles = std::int64_t{8192} * 8192;
  const std::int64_t columns = tiles(map.size.w, map.tile_size.w);
  const std::int64_t rows = tiles(map.size.h, map.tile_size.h);
  if (std::max(columns, rows) > largest_map || columns * rows > most_tiles) {
    return engine::Problem{map.file, 0, "the map covers more than 8192 by 8192 tiles of 16 pixels"};
  }
  const auto property = [&](std::string_view key, std::string_view absent) {
    const auto found = map.properties.find(key);
    return found == map.properties.end() ? std::string(absent) : found->second;
  };
  const std::string outdoors = engine::lowercase(property("outdoors", "true"));
  if (outdoors != "true" && outdoors != "false") {
    return engine::Problem{map.file, 0, "the map's property 'outdoors' must be true or false"};
  }
  Level level{.id = id,
              .title = property("title", id.name()),
              .outdoors = outdoors == "true",
              .size = {static_cast<std::int32_t>(columns), static_cast<std::int32_t>(rows)}};
  level.map = std::move(map);
  lay_ground(level);
  return level;
}

std::vector<ObjectText> objects_on(const engine::TileMap& map, Checker& checker) {
  std::vector<const engine::MapObject*> found;
  for (const engine::Layer& layer : map.layers) {
    for (const engine::MapObject& object : layer.objects) {
      if (!object.type.empty()) found.push_back(&object);
    }
  }
  std::stable_sort(found.begin(), found.end(), [](auto* a, auto* b) { return a->id < b->id; });

  const engine::Rect world = engine::Rect{}.grown(largest_map * pixels_per_tile);
  std::vector<ObjectText> objects;
  for (const engine::MapObject* object : found) {
    const Origin origin{map.file, object->line};
    const std::string key = std::to_string(object->id);
    if (!objects.empty() && objects.back().key == key) {
      checker.fail(origin, std::format("two objects have the id {}, and saves go by it", key));
    } else if (world.joined(object->bounds) != world || !world.contains(object->bounds.corner())) {
      checker.fail(origin, "this object lies far outside the map");
    } else {
      objects.push_back({origin, key, object->name, object->type, area_on_map(object->bounds),
                         false, object->properties});
    }
  }
  return objects;
}

void ensure_spawn(Level& level) {
  if (!level.spawns.empty()) return;
  const Vec middle = Vec{level.size.w, level.size.h} * (tile / 2);
  std::optional<Box> best;
  for (TilePos at; at.y < level.size.h; ++at.y) {
    for (at.x = 0; at.x < level.size.w; ++at.x) {
      if (level.ground[level.size.index(at)] != Ground::floor) continue;
      if (!best || length(area_of(at).centre() - middle) < length(best->centre() - middle)) {
        best = area_of(at);
      }
    }
  }
  level.spawns.push_back({{.area = best.value_or(Box::around(middle, tile / 2)),
                           .anchor = level.generated ? Anchor::entrance : Anchor::map}});
}

}  // namespace game
