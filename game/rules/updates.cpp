#include "game/rules/updates.hpp"

#include <algorithm>
#include <format>
#include <utility>

namespace game {
namespace {

/// Calls `visit` with each table that goes by the ids of objects.
void each_object_table(State& state, const auto& visit) {
  [&](auto&... tables) { (visit(tables), ...); }(state.pickups, state.doors, state.switches,
                                                 state.cables, state.plates, state.blocks,
                                                 state.platforms, state.people, state.enemies);
}

/// A record under the new name stands, and the old one is then left where it is.
void move_record(auto& table, save::Id from, save::Id to) {
  if (!table.contains(to)) table.rename(from, to);
}

/// Calls `visit` with each place that the state holds besides the player's own.
void each_place(State& state, const auto& visit) {
  const auto in_each = [&](auto& table, auto place) {
    for (const auto& entry : table.sorted()) {
      auto record = table.get(entry.first);
      visit(record.*place);
      table.set(entry.first, std::move(record));
    }
  };
  visit(state.player.safe_place);
  in_each(state.echoes, &Echo::last_place);
  in_each(state.memories, &Memory::place);
}

void rename_level(State& state, save::Id from, save::Id to) {
  const std::string prefix = std::format("{}/", from.name());
  const auto follow = [&](save::Id& id) {
    if (id == from) id = to;
    if (!id.name().starts_with(prefix)) return;
    id = save::Id(std::format("{}/{}", to.name(), id.name().substr(prefix.size())));
  };
  const auto rekey = [&](auto& table) {
    for (const auto& entry : table.sorted()) {
      save::Id renamed = entry.first;
      follow(renamed);
      move_record(table, entry.first, renamed);
    }
  };
  each_object_table(state, rekey);
  rekey(state.identities);
  rekey(state.visited);
  rekey(state.origins);
  for (const auto& entry : state.cables.sorted()) {
    state.cables.edit(entry.first, [&](CableState& cable) { follow(cable.socket); });
  }
  Player& player = state.player;
  for (save::Id* id : {&player.level, &player.carried_cable, &state.reading.object}) {
    follow(*id);
  }
  each_place(state, [&](Place& place) { follow(place.level); });
  if (state.scene.journey) follow(state.scene.journey->level);
}

/// An old name that is in use again belongs to its new owner.
void follow_rename(const Content& content, State& state, const Rename& rename) {
  const auto& [kind, from, to] = rename;
  const auto move_unless_in = [&](const auto& catalog, auto& table) {
    if (!catalog.contains(from)) move_record(table, from, to);
  };
  switch (kind) {
    case FactKind::flag: return move_unless_in(content.flags, state.flags);
    case FactKind::item: return move_unless_in(content.items, state.items);
    case FactKind::quest: return move_unless_in(content.quests, state.quests);
    case FactKind::defeated: return move_unless_in(content.species, state.defeated);
    case FactKind::said: {
      const Npc& speaker = content.npcs.at(save::Id(to.name().substr(0, to.name().find('.'))));
      if (with_id(speaker.topics, from) != nullptr) return;
      if (state.reading.topic == from) state.reading.topic = to;
      return move_record(state.said, from, to);
    }
    default:
      if (!content.levels.contains(from) && state.visited.contains(from)) {
        rename_level(state, from, to);
      }
  }
}

void follow_stage(const Quest& quest, save::Id id, State& state) {
  const save::Id saved = state.quests.get(id).stage;
  if (saved.empty() || with_id(quest.stages, saved) != nullptr) return;
  for (const Stage& stage : quest.stages) {
    if (!std::ranges::contains(stage.was, saved)) continue;
    state.quests.edit(id, [&](QuestState& record) { record.stage = stage.id; });
  }
}

void follow_origin(const Level& level, State& state) {
  const MapOrigin* known = state.origins.find(level.id);
  const Vec shift = known == nullptr ? Vec{} : level.origin() - known->position;
  if (known == nullptr || shift != Vec{}) state.origins.set(level.id, {level.origin()});
  if (shift == Vec{}) return;

  each_place(state, [&](Place& place) {
    if (place.level == level.id) place.position += shift;
  });
  Player& player = state.player;
  if (player.level != level.id) return;
  player.position += shift;
  player.footing += shift;
  state.scene.camera += shift;
  for (Shot& shot : state.scene.shots) shot.position += shift;
  for (Drop& drop : state.scene.drops) drop.position += shift;
}

/// "mill/6#1a2b3c4d"
save::Id put_aside(save::Id object, std::uint32_t identity) {
  return save::Id(std::format("{}#{:08x}", object.name(), identity));
}

void follow_identity(const Object& object, State& state) {
  const std::uint32_t was = state.identities.get(object.id).hash;
  if (object.identity == 0 || object.identity == was) return;
  state.identities.set(object.id, {object.identity});
  if (was == 0) return;
  each_object_table(state, [&](auto& table) {
    table.rename(object.id, put_aside(object.id, was));
    table.rename(put_aside(object.id, object.identity), object.id);
  });
}

}  // namespace

void follow_renames(const Content& content, State& state) {
  for (const Rename& rename : content.renames) follow_rename(content, state, rename);
  for (const auto& entry : state.quests.sorted()) {
    if (const Quest* quest = content.quests.find(entry.first)) {
      follow_stage(*quest, entry.first, state);
    }
  }
}

void follow_map(const Level& level, State& state) {
  follow_origin(level, state);
  // A save without identities still shows that an item which was never found was never taken.
  for (const Pickup& pickup : level.pickups) {
    if (!state.identities.contains(pickup.id) && !state.items.contains(pickup.item)) {
      state.pickups.erase(pickup.id);
    }
  }
  Level::each_list(level, [&](const auto& objects) {
    for (const Object& object : objects) follow_identity(object, state);
  });
}

}  // namespace game
