#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/tile_map.hpp"
#include "game/content/objects.hpp"

namespace game {

/// In tiles, each way. Keeps every position well inside 32 bits.
inline constexpr std::int32_t largest_map = 65'536;

enum class Ground : std::uint8_t { floor, solid, water, pit };

struct Level {
  save::Id id;
  std::string title;
  bool outdoors = false;
  bool generated = false;  ///< The Wilds: it has objects, but no map and no ground.
  engine::TileMap map;
  engine::Size size;           ///< In 16-pixel tiles, whatever the map's own grid.
  std::vector<Ground> ground;  ///< Row by row.

  std::vector<Spawn> spawns;  ///< Never empty. The first is the level's start.
  std::vector<Exit> exits;
  std::vector<Person> people;
  std::vector<Sign> signs;
  std::vector<Hint> hints;
  std::vector<Pickup> pickups;
  std::vector<Door> doors;
  std::vector<Switch> switches;
  std::vector<Relay> plates;
  std::vector<Relay> sockets;
  std::vector<Object> blocks;
  std::vector<Object> bells;
  std::vector<Platform> platforms;
  std::vector<Object> trapdoors;
  std::vector<Enemy> enemies;
  std::vector<Fountain> fountains;
  std::vector<Object> no_save_areas;

  /// Where Tiled's 0,0 lies. It moves when an infinite map grows up or left.
  Vec origin() const { return from_pixels(map.origin); }

  /// Calls `visit` with each of the lists above.
  static void each_list(auto& level, auto&& visit) {
    [&](auto&... lists) {
      (visit(lists), ...);
    }(level.spawns, level.exits, level.people, level.signs, level.hints, level.pickups, level.doors,
      level.switches, level.plates, level.sockets, level.blocks, level.bells, level.platforms,
      level.trapdoors, level.enemies, level.fountains, level.no_save_areas);
  }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(id, title, outdoors, generated, map, size, ground);
    each_list(*this, [&](auto& list) { ar(list); });
  }
};

/// Null if there is none.
template <class T>
const T* with_id(const std::vector<T>& list, save::Id id) {
  const auto found = std::find_if(list.begin(), list.end(), [&](auto& t) { return t.id == id; });
  return found == list.end() ? nullptr : &*found;
}

/// The first object of any kind that has this name, or null.
const Object* object_named(const Level& level, save::Id name);

void remove_object(Level& level, save::Id id);

/// The spawn of that name, or else the level's start.
const Spawn& spawn_named(const Level& level, save::Id name);

}  // namespace game
