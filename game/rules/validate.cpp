#include <format>

#include "game/rules/door.hpp"
#include "game/rules/saving.hpp"

namespace game {
namespace {

constexpr bool within(std::int64_t value, std::int64_t least, std::int64_t most) {
  return value >= least && value <= most;
}
constexpr bool small(Vec v, std::int32_t most) {
  return within(v.x, -most, most) && within(v.y, -most, most);
}
constexpr bool on_earth(Vec position) { return small(position, 4 * largest_map * tile); }
constexpr bool timer(std::int32_t ticks) { return within(ticks, 0, longest_count); }
constexpr bool counted(const Tally& tally) { return within(tally.times, 0, largest_count); }

constexpr Tick a_thousand_years = Tick{1000} * 365 * 24 * 3600 * ticks_per_second;

bool is_valid(const Clock& it) {
  return within(it.tick, 0, a_thousand_years) && within(it.time_of_day, 0, ticks_per_day - 1);
}

bool is_valid(const Player& it) {
  return !it.level.empty() && on_earth(it.position) && on_earth(it.footing) &&
         on_earth(it.safe_place.position) && it.facing <= Facing::right &&
         it.action <= Action::cheer && timer(it.action_ticks) && timer(it.shielded_ticks) &&
         small(it.knock_back, tile);
}

bool is_valid(const Scene& it) {
  bool all = on_earth(it.camera) && timer(it.shake_ticks) && timer(it.fight_ticks) &&
             timer(it.ticks_here) && within(it.freeze_ticks, 0, ticks_per_second) &&
             within(it.fade, 0, fade_ticks) && it.shots.size() <= most_loose_things &&
             it.drops.size() <= most_loose_things;
  for (const Shot& shot : it.shots) {
    all = all && shot.kind <= ShotKind::spark && on_earth(shot.position) &&
          small(shot.velocity, tile) && timer(shot.ticks_left);
  }
  for (const Drop& drop : it.drops) all = all && on_earth(drop.position) && timer(drop.ticks_left);
  return all;
}

bool is_valid(const Reading& it) {
  return it.page <= Page::opening && timer(it.ticks) && within(it.cursor, 0, largest_count) &&
         within(it.line, 0, largest_count);
}

bool is_valid(const Echo& it) {
  if (!within(it.start, 0, a_thousand_years) || !within(it.number, 1, a_thousand_years) ||
      !on_earth(it.last_place.position) || !within(std::ssize(it.strides), 1, most_strides)) {
    return false;
  }
  Tick end = it.start;
  Vec position = it.last_place.position;
  for (const Stride& stride : it.strides) {
    if (stride.ticks < 1 || !small(stride.step, 4 * largest_map * tile / stride.ticks) ||
        stride.facing > Facing::right || stride.action > Action::cheer ||
        !timer(stride.action_ticks)) {
      return false;
    }
    end += stride.ticks;
    position -= stride.step * stride.ticks;
    if (!on_earth(position)) return false;
  }
  return end == it.end;
}

bool is_valid(const Memory& it) {
  return it.kind <= MemoryKind::faint && is_valid(it.clock) && on_earth(it.place.position) &&
         it.facing <= Facing::right;
}

bool is_valid(const WorldClock& it) { return within(it.ticks, 0, a_thousand_years); }
bool is_valid(const Chronicle& it) { return counted(it.faints) && counted(it.endings); }
bool is_valid(const Tally& it) { return counted(it); }
bool is_valid(const FlagState& it) { return within(it.value, -largest_count, largest_count); }
bool is_valid(const ItemState& it) {
  return within(it.count, 0, largest_count) && counted(it.found);
}
bool is_valid(const QuestState& it) { return counted(it.asked) && counted(it.done); }
bool is_valid(const DoorState& it) { return within(it.openness, 0, door_travel); }
bool is_valid(const SwitchState& it) {
  return timer(it.ticks_left) && (it.on || it.ticks_left == 0);
}
bool is_valid(const BlockState& it) { return on_earth(it.offset) && small(it.slide, tile); }
bool is_valid(const PlatformState& it) { return timer(it.phase); }
bool is_valid(const PersonState& it) { return on_earth(it.offset); }
bool is_valid(const MapOrigin& it) { return on_earth(it.position); }
bool is_valid(const Entry& it) {
  return on_earth(it.position) && within(it.health, 0, most_health);
}
bool is_valid(const LogLine& it) { return it.kind <= LogKind::quest && it.tick >= 0; }

bool is_valid(const EnemyState& it) {
  return on_earth(it.offset) && small(it.velocity, tile) && small(it.knock_back, tile) &&
         it.facing <= Facing::right && it.mood <= Mood::gone && timer(it.mood_ticks) &&
         timer(it.flash_ticks) && within(it.wounds, 0, largest_count);
}

/// Keeps the first fault.
class Inspection {
 public:
  template <class Record>
  void check(std::string_view what, const Record& record) {
    if (!fault && !is_valid(record)) fault = std::format("the {} has an impossible value", what);
  }
  template <class Record>
  void check(std::string_view what, const save::Table<Record>& before,
             const save::Table<Record>& after) {
    after.diff(before, [&](save::Id id, const Record* /*was*/, const Record* record) {
      if (record == nullptr || is_valid(*record)) return;
      check(std::format("{} '{}'", what, id.name()), *record);
    });
  }

  std::optional<std::string> fault;
};

}  // namespace

std::optional<std::string> validate(const State& state) { return validate_changes({}, state); }

std::optional<std::string> validate_changes(const State& before, const State& after) {
  const Player& player = after.player;
  if (!within(player.max_health, 1, most_health) || !within(player.health, 0, player.max_health) ||
      (player.health == 0 && player.action != Action::faint)) {
    return std::format("the player's health is {} of {}", player.health, player.max_health);
  }
  Inspection inspection;
  inspection.check("clock", after.clock);
  inspection.check("world clock", after.world_clock);
  inspection.check("player", player);
  inspection.check("scene", after.scene);
  inspection.check("open page", after.reading);
  inspection.check("chronicle", after.chronicle);
  inspection.check("recipe of the Wilds", after.wilds);
  inspection.check("flag", before.flags, after.flags);
  inspection.check("item", before.items, after.items);
  inspection.check("quest", before.quests, after.quests);
  inspection.check("topic", before.said, after.said);
  inspection.check("tally of", before.defeated, after.defeated);
  inspection.check("level", before.visited, after.visited);
  inspection.check("pickup", before.pickups, after.pickups);
  inspection.check("door", before.doors, after.doors);
  inspection.check("switch", before.switches, after.switches);
  inspection.check("block", before.blocks, after.blocks);
  inspection.check("platform", before.platforms, after.platforms);
  inspection.check("person", before.people, after.people);
  inspection.check("enemy", before.enemies, after.enemies);
  inspection.check("log line", before.log, after.log);
  inspection.check("origin of", before.origins, after.origins);
  inspection.check("echo", before.echoes, after.echoes);
  inspection.check("memory", before.memories, after.memories);
  inspection.check("entry", before.entries, after.entries);
  return inspection.fault;
}

}  // namespace game
