#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <cereal/cereal.hpp>

#include "game/state/player.hpp"

namespace game {

inline constexpr std::size_t most_echoes = 8;
/// An echo that would need more forgets how it ended.
inline constexpr std::size_t most_strides = 400;

/// Runs only while the world does: not during a talk, a fade or the pause after a blow.
struct WorldClock {
  Tick ticks = 0;
  Tick rewind_offered_until = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(ticks), CEREAL_NVP(rewind_offered_until));
  }
};

/// Some ticks in which the player did one thing.
struct Stride {
  std::int32_t ticks = 1;
  Vec step;  ///< In each tick.
  Facing facing = Facing::down;
  Action action = Action::stand;
  std::int32_t action_ticks = 0;  ///< In the last tick.
  bool uses = false;              ///< Pressed the use button. Such a stride is one tick long.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(ticks), CEREAL_NVP(step), CEREAL_NVP(facing), CEREAL_NVP(action),
       CEREAL_NVP(action_ticks), CEREAL_NVP(uses));
  }
};

/// What the player did in some ticks that they undid. Where it is follows from the WorldClock, so
/// the record does not change while it plays.
struct Echo {
  std::int64_t number = 0;  ///< The newest has the highest.
  Tick start = 0;
  Tick end = 0;
  Place last_place;
  std::vector<Stride> strides;  ///< From `end` back to `start`.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(number), CEREAL_NVP(start), CEREAL_NVP(end), CEREAL_NVP(last_place),
       CEREAL_NVP(strides));
  }
};

}  // namespace game
