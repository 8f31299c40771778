#include "game/content/read_objects.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "engine/text.hpp"
#include "game/content/identity.hpp"
#include "game/content/names.hpp"
#include "game/content/properties.hpp"
#include "game/state/story.hpp"
#include "game/state/time.hpp"

namespace game {
namespace {

/// Each tick looks at every object in the level, and doors at every switch.
constexpr std::size_t most_objects = 2000;
constexpr double longest_seconds = 3600;
constexpr double farthest_tiles = 1000;

/// Finds the objects that a `target`, `socket` or `inside` property names, by name or by Tiled's
/// id.
class Wiring {
 public:
  Wiring(const Level& level, std::span<const ObjectText> objects) {
    for (const Door& door : level.doors) add(door.name.name(), {"door", door.id});
    for (const Platform& it : level.platforms) add(it.name.name(), {"platform", it.id});
    for (const Relay& socket : level.sockets) add(socket.name.name(), {"socket", socket.id});
    for (const Object& it : level.trapdoors) add(it.name.name(), {"trapdoors", it.id});
    for (const Enemy& enemy : level.enemies) add(enemy.name.name(), {"enemy", enemy.id});
    for (const ObjectText& object : objects) {
      const End end{engine::lowercase(object.type), id_in(level, object)};
      add(object.name, end);
      add(object.key, end);
    }
  }

  std::vector<save::Id> targets(PropertyReader& properties) const {
    return find(properties, "target", {"door", "platform", "trapdoors"});
  }
  save::Id one(PropertyReader& properties, std::string_view key, std::string_view type) const {
    const auto found = find(properties, key, {type});
    if (found.size() > 1) properties.fail(std::format("'{}' must name only one {}", key, type));
    return found.empty() ? save::Id() : found.front();
  }

 private:
  struct End {
    std::string type;
    save::Id id;
  };

  void add(std::string_view name, const End& end) {
    if (!name.empty() && !end.type.empty()) ends_.emplace(name, end);
  }

  /// All the objects of one name are meant, so a row of doors can share it.
  std::vector<save::Id> find(PropertyReader& properties, std::string_view key,
                             const std::vector<std::string_view>& types) const {
    const auto fits = [&](const End& end) {
      return std::find(types.begin(), types.end(), end.type) != types.end();
    };
    std::vector<save::Id> found;
    for (const std::string_view name : split(properties.text(key), ",\n")) {
      const std::size_t before = found.size();
      for (auto [it, last] = ends_.equal_range(name); it != last; ++it) {
        if (fits(it->second)) found.push_back(it->second.id);
      }
      if (found.size() > before) continue;
      std::vector<std::string> known;
      for (const auto& [other, end] : ends_) {
        if (fits(end)) known.push_back(other);
      }
      properties.fail(no_such(engine::joined(types, " or "), name, known));
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  std::multimap<std::string, End, std::less<>> ends_;
};

/// What the reader of one class of object works with.
struct Draft {
  Level& level;
  Object base;
  PropertyReader& properties;
  const Wiring& wiring;
  Checker& checker;

  Vec offset(std::string_view x, std::string_view y) const {
    return {properties.scaled(x, tile, -farthest_tiles, farthest_tiles),
            properties.scaled(y, tile, -farthest_tiles, farthest_tiles)};
  }
  std::int32_t ticks(std::string_view key, double absent = 0) const {
    return properties.scaled(key, ticks_per_second, 0.1, longest_seconds, absent);
  }
};

void read_spawn(const Draft& draft) {
  const auto facing = draft.properties.choice("facing", {"down", "up", "left", "right"});
  auto& spawns = draft.level.spawns;
  spawns.insert(draft.base.name.name() == "start" ? spawns.begin() : spawns.end(),
                {draft.base, static_cast<Facing>(facing)});
}

void read_exit(const Draft& draft) {
  const Exit exit{draft.base, draft.properties.reference("level", FactKind::level),
                  draft.properties.name("spawn")};
  draft.level.exits.push_back(exit);
  const auto check = [exit](const Content& content) -> std::optional<std::string> {
    const Level* level = content.levels.find(exit.level);
    if (level == nullptr || exit.spawn.empty()) return std::nullopt;
    if (spawn_named(*level, exit.spawn).name == exit.spawn) return std::nullopt;
    std::vector<std::string> known;
    known.reserve(level->spawns.size());
    for (const Spawn& spawn : level->spawns) known.emplace_back(spawn.name.name());
    return no_such(std::format("spawn in '{}' called", exit.level.name()), exit.spawn.name(),
                   known);
  };
  draft.checker.later(draft.properties.origin(), check);
}

void read_person(const Draft& draft) {
  const save::Id npc = draft.properties.has("npc") ? draft.properties.name("npc") : draft.base.name;
  draft.checker.later(draft.properties.origin(),
                      [npc](const Content& content) { return missing(content.npcs, "npc", npc); });
  draft.level.people.push_back({draft.base, npc, draft.offset("night_x", "night_y")});
}

void read_sign(const Draft& draft) {
  const auto lines = split(draft.properties.required("text"), "\n");
  draft.level.signs.push_back(
      {draft.base, draft.properties.sprite("sign"), {lines.begin(), lines.end()}});
}

void read_hint(const Draft& draft) {
  draft.level.hints.push_back({draft.base, std::string(draft.properties.required("text"))});
}

Pickup& read_contents(const Draft& draft) {
  return draft.level.pickups.emplace_back(
      Pickup{draft.base, draft.properties.reference("item", FactKind::item),
             draft.properties.scaled("count", 1, 1, largest_count, 1)});
}

void read_pickup(const Draft& draft) {
  Pickup& pickup = read_contents(draft);
  pickup.endless = draft.properties.boolean("endless");
  pickup.sprite = draft.properties.sprite("");
}

void read_chest(const Draft& draft) { read_contents(draft).chest = true; }

void read_door(const Draft& draft) {
  PropertyReader& properties = draft.properties;
  Door door{draft.base};
  if (properties.has("key")) door.key = properties.reference("key", FactKind::item);
  if (properties.has("opens")) door.opens = properties.conditions("opens");
  door.needs = properties.scaled("needs", 1, 1, 100, 1);
  door.latch = properties.boolean("latch");
  door.cut = properties.boolean("cut");
  door.text = properties.text("text");
  door.effects = properties.effects("do");
  door.sprite = properties.sprite(door.cut           ? "door.bramble"
                                  : door.key.empty() ? "door.gate"
                                                     : "door.locked");
  draft.level.doors.push_back(std::move(door));
}

void read_switch(const Draft& draft) {
  constexpr double usual_cable_tiles = 10;
  PropertyReader& properties = draft.properties;
  Switch lever{draft.base};
  lever.targets = draft.wiring.targets(properties);
  lever.duration = draft.ticks("seconds");
  lever.far = properties.boolean("far");
  lever.socket = draft.wiring.one(properties, "socket", "socket");
  lever.verb = properties.has("verb") ? properties.text("verb") : "Pull";
  lever.cable_length = properties.scaled("cable", tile, 1, farthest_tiles, usual_cable_tiles);
  lever.sprite = properties.sprite(lever.far ? "target" : "lever");
  draft.level.switches.push_back(std::move(lever));
}

Relay relay(const Draft& draft, std::string_view sprite) {
  return {draft.base, draft.wiring.targets(draft.properties), draft.properties.sprite(sprite)};
}

void read_block(const Draft& draft) {
  draft.level.blocks.emplace_back(draft.base).area = area_of(tile_at(draft.base.area.centre()));
}

void read_platform(const Draft& draft) {
  draft.level.platforms.push_back(
      {draft.base, draft.offset("to_x", "to_y"), draft.properties.boolean("powered")});
}

void read_enemy(const Draft& draft) {
  draft.level.enemies.push_back(
      {draft.base, draft.properties.reference("enemy", FactKind::defeated), 0,
       draft.wiring.one(draft.properties, "inside", "enemy"), draft.properties.boolean("wary")});
}

void read_spawner(const Draft& draft) {
  constexpr double usual_seconds = 10;
  read_enemy(draft);
  draft.level.enemies.back().respawn_ticks = draft.ticks("seconds", usual_seconds);
}

void read_fountain(const Draft& draft) {
  draft.properties.required("emitter");
  const save::Id emitter = draft.properties.name("emitter");
  draft.level.fountains.push_back({draft.base, emitter});
  const auto check = [emitter](const Content& content) -> std::optional<std::string> {
    if (content.emitters.find(emitter) != nullptr) return std::nullopt;
    std::vector<std::string> known;
    known.reserve(content.emitters.by_name.size());
    for (const auto& entry : content.emitters.by_name) known.emplace_back(entry.first.name());
    return no_such("emitter", emitter.name(), known);
  };
  draft.checker.later(draft.properties.origin(), check);
}

const std::map<std::string, void (*)(const Draft&), std::less<>> object_classes{
    {"bell", [](const Draft& draft) { draft.level.bells.push_back(draft.base); }},
    {"block", read_block},
    {"chest", read_chest},
    {"door", read_door},
    {"emitter", read_fountain},
    {"enemy", read_enemy},
    {"exit", read_exit},
    {"hint", read_hint},
    {"no_save", [](const Draft& draft) { draft.level.no_save_areas.push_back(draft.base); }},
    {"npc", read_person},
    {"pickup", read_pickup},
    {"plate", [](const Draft& draft) { draft.level.plates.push_back(relay(draft, "plate")); }},
    {"platform", read_platform},
    {"sign", read_sign},
    {"socket", [](const Draft& draft) { draft.level.sockets.push_back(relay(draft, "socket")); }},
    {"spawn", read_spawn},
    {"spawner", read_spawner},
    {"switch", read_switch},
    {"trapdoors", [](const Draft& draft) { draft.level.trapdoors.push_back(draft.base); }},
};

std::size_t object_count(const Level& level) {
  std::size_t count = 0;
  Level::each_list(level, [&](const auto& list) { count += list.size(); });
  return count;
}

/// On a map any other class is scenery, unless it looks like a slip for one of ours.
void check_other_class(const ObjectText& object, Checker& checker) {
  const std::string type = engine::lowercase(object.type.substr(0, longest_name));
  const auto is_slip_for = [&](const std::string& name) {
    return engine::edit_distance(type, name) <= 1 ||
           std::is_permutation(type.begin(), type.end(), name.begin(), name.end());
  };
  std::vector<std::string> known;
  known.reserve(object_classes.size());
  for (const auto& entry : object_classes) known.push_back(entry.first);
  // One trapdoor is likelier to be a picture than a floor of them.
  if (object.placed || (type != "trapdoor" && std::ranges::any_of(known, is_slip_for))) {
    checker.fail(object.origin, no_such("class of object", object.type, known));
  }
}

}  // namespace

save::Id id_in(const Level& level, const ObjectText& object) {
  return save::Id(std::format("{}/{}", level.id.name(), object.key));
}

void add_objects(Level& level, std::span<const ObjectText> objects, Checker& checker) {
  const Wiring wiring(level, objects);
  for (const ObjectText& object : objects) {
    const auto reader = object_classes.find(engine::lowercase(object.type));
    if (reader == object_classes.end()) {
      check_other_class(object, checker);
      continue;
    }
    if (object_count(level) >= most_objects) {
      return checker.fail(
          object.origin,
          std::format("a level holds at most {} objects besides scenery; split it in two",
                      most_objects));
    }
    PropertyReader properties(object, checker);
    const auto anchor = static_cast<Anchor>(
        properties.choice("anchor", {"map", "origin", "entrance", "goal", "trail"}));
    const Vec shift = object.placed && anchor == Anchor::origin ? level.origin() : object.drift;
    const Object base{.id = id_in(level, object),
                      .name = save::Id(object.name.substr(0, longest_name)),
                      .area = object.area.moved(shift),
                      .anchor = anchor,
                      .when = properties.conditions("when")};
    if (object.placed) remove_object(level, base.id);
    reader->second({level, base, properties, wiring, checker});
    properties.finish();
  }
  identify_objects(level);
}

}  // namespace game
