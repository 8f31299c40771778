#include "game/rules/album.hpp"

#include <algorithm>
#include <format>

#include "game/rules/person.hpp"
#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

save::Id memory_name(MemoryKind kind, save::Id subject) {
  return save::Id(std::format("{}/{}", static_cast<int>(kind), subject.name()));
}

bool can_picture(const Content& content, const Memory& memory) {
  return content.levels.contains(memory.place.level) &&
         (memory.kind != MemoryKind::keepsake || content.items.contains(memory.subject)) &&
         (memory.kind != MemoryKind::quest || content.quests.contains(memory.subject));
}

/// For a keepsake that has no memory: the save knows when it was found, and the map where.
std::optional<Memory> recollect(const Content& content, const State& state, save::Id item) {
  const Moment found = state.items.get(item).found.first;
  const auto level = find_level(content, state, found.level);
  if (level == nullptr) return std::nullopt;
  const auto pickup = std::ranges::find(level->pickups, item, &Pickup::item);
  if (pickup == level->pickups.end()) return std::nullopt;
  const Vec before_it = pickup->area.centre() + Vec{0, 1};
  const auto time = static_cast<std::int32_t>((Clock{}.time_of_day + found.tick) % ticks_per_day);
  return Memory{
      MemoryKind::keepsake,
      item,
      {found.tick, time},
      {level->id,
       footing_near({content, state, *level}, before_it, nearby_tiles).value_or(before_it)}};
}

}  // namespace

void keep_memory(State& state, MemoryKind kind, save::Id subject) {
  const save::Id name = memory_name(kind, subject);
  if (state.memories.contains(name)) return;
  const Player& player = state.player;
  state.memories.set(name,
                     {kind, subject, state.clock, {player.level, player.position}, player.facing});
}

std::vector<Memory> album(const Content& content, const State& state) {
  std::vector<Memory> memories;
  for (const auto& entry : state.memories.sorted()) {
    if (can_picture(content, *entry.second)) memories.push_back(*entry.second);
  }
  for (const auto& [id, item] : content.items) {
    if (item.kind != ItemKind::keepsake) continue;
    if (state.memories.contains(memory_name(MemoryKind::keepsake, id))) continue;
    if (const auto memory = recollect(content, state, id)) memories.push_back(*memory);
  }
  std::ranges::stable_sort(memories, {}, [](const Memory& it) { return it.clock.tick; });
  return memories;
}

State relive(const Content& content, State state, const Memory& memory) {
  state.clock.time_of_day = memory.clock.time_of_day;
  state.player = {
      .level = memory.place.level, .position = memory.place.position, .facing = memory.facing};
  state.scene = {.camera = memory.place.position};
  state.reading = {};
  if (memory.kind == MemoryKind::keepsake) {
    begin(state.player, Action::cheer);
    state.player.shown_item = memory.subject;
  } else if (memory.kind == MemoryKind::faint) {
    begin(state.player, Action::faint);
    state.enemies = {};
  }
  Outcome unheard;
  place_people({content, state, *find_level(content, state, memory.place.level), unheard});
  return state;
}

std::string caption_of(const Content& content, const Memory& memory) {
  const std::string what = memory.kind == MemoryKind::faint ? "A little lie down"
                           : memory.kind == MemoryKind::quest
                               ? content.quests.at(memory.subject).title
                               : "The " + content.items.at(memory.subject).name;
  const Tick seconds = memory.clock.tick / ticks_per_second;
  return std::format("{}, {}:{:02} into the tale", what, seconds / 60, seconds % 60);
}

}  // namespace game
