#pragma once

#include <cstdint>
#include <string>

#include <cereal/cereal.hpp>

#include "game/effects/emitters.hpp"
#include "game/state/echo.hpp"
#include "game/state/layout.hpp"
#include "game/state/memory.hpp"
#include "game/state/player.hpp"
#include "game/state/random.hpp"
#include "game/state/scene.hpp"
#include "game/state/story.hpp"
#include "game/state/things.hpp"
#include "game/state/time.hpp"
#include "game/wilds/changes.hpp"
#include "game/wilds/recipe.hpp"
#include "save/table.hpp"

namespace game {

struct Chronicle {
  std::uint32_t log_lines = 0;  ///< How many were ever written.
  Tally faints;
  Tally endings;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(log_lines), CEREAL_NVP(faints), CEREAL_NVP(endings));
  }
};

/// Everything that affects the next tick, and nothing else. A copy takes constant time and is a
/// snapshot. Records whose names the content does not know belong to an absent mod, and the rules
/// leave them alone.
struct State {
  Clock clock;
  WorldClock world_clock;
  Random random;
  Player player;
  Scene scene;
  Reading reading;
  Chronicle chronicle;

  // By the name of the flag, item, quest, topic, species or level.
  save::Table<FlagState> flags;
  save::Table<ItemState> items;
  save::Table<QuestState> quests;
  save::Table<Tally> said;
  save::Table<Tally> defeated;
  save::Table<Tally> visited;
  save::Table<MapOrigin> origins;

  // By the id of the object on the map.
  save::Table<Tally> pickups;
  save::Table<DoorState> doors;
  save::Table<SwitchState> switches;
  save::Table<CableState> cables;
  save::Table<PlateState> plates;
  save::Table<BlockState> blocks;
  save::Table<PlatformState> platforms;
  save::Table<PersonState> people;
  save::Table<EnemyState> enemies;
  save::Table<Identity> identities;

  wilds::Recipe wilds;
  wilds::Cleared cleared;
  wilds::Explored explored;

  /// By id, the names of the mods that this playthrough has used and that are not loaded now.
  save::Table<std::string> absent_mods;

  save::Table<Echo> echoes;
  save::Table<Memory> memories;
  effects::Emitters emitters;
  save::Table<LogLine> log;
  save::Table<Entry> entries;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(clock), CEREAL_NVP(random), CEREAL_NVP(player), CEREAL_NVP(scene),
       CEREAL_NVP(reading), CEREAL_NVP(chronicle), CEREAL_NVP(flags), CEREAL_NVP(items),
       CEREAL_NVP(quests), CEREAL_NVP(said), CEREAL_NVP(defeated), CEREAL_NVP(visited),
       CEREAL_NVP(pickups), CEREAL_NVP(doors), CEREAL_NVP(switches), CEREAL_NVP(cables),
       CEREAL_NVP(plates), CEREAL_NVP(blocks), CEREAL_NVP(platforms), CEREAL_NVP(people),
       CEREAL_NVP(enemies), CEREAL_NVP(wilds), CEREAL_NVP(cleared), CEREAL_NVP(explored),
       CEREAL_NVP(emitters), CEREAL_NVP(log), CEREAL_NVP(entries), CEREAL_NVP(origins),
       CEREAL_NVP(identities), CEREAL_NVP(absent_mods), CEREAL_NVP(world_clock), CEREAL_NVP(echoes),
       CEREAL_NVP(memories));
  }
};

}  // namespace game
