#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

#include "game/state/input.hpp"
#include "game/state/space.hpp"
#include "game/state/time.hpp"
#include "save/state/id.hpp"

namespace game {

/// Health is counted in halves of a heart.
inline constexpr std::int32_t health_per_heart = 2;
inline constexpr std::int32_t most_health = 20 * health_per_heart;

enum class Action : std::uint8_t { stand, walk, push, swing, shoot, hurt, fall, faint, cheer };

struct Place {
  save::Id level;
  Vec position;

  friend bool operator==(const Place&, const Place&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(level), CEREAL_NVP(position));
  }
};

struct Player {
  save::Id level;
  save::Id entrance;  ///< The spawn by which they came in. Empty stands for the start.
  Vec position;       ///< The middle of the feet.
  Facing facing = Facing::down;
  Action action = Action::stand;
  std::int32_t action_ticks = 0;  ///< How long the action has lasted.
  std::int32_t health = 4 * health_per_heart;
  std::int32_t max_health = 4 * health_per_heart;
  std::int32_t shielded_ticks = 0;  ///< What is left of the mercy after a blow.
  Vec knock_back;
  save::Id shown_item;     ///< Held overhead while cheering.
  save::Id carried_cable;  ///< The switch whose plug is in hand.
  Input held;              ///< The last tick's buttons, to tell a press from a hold.
  bool resting = false;    ///< Has not stirred since waking, and enemies leave them be.
  Vec footing;             ///< Where a fall into a pit ends.
  Place safe_place;        ///< Where the player wakes after fainting.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(level), CEREAL_NVP(entrance), CEREAL_NVP(position), CEREAL_NVP(facing),
       CEREAL_NVP(action), CEREAL_NVP(action_ticks), CEREAL_NVP(health), CEREAL_NVP(max_health),
       CEREAL_NVP(shielded_ticks), CEREAL_NVP(knock_back), CEREAL_NVP(shown_item),
       CEREAL_NVP(carried_cable), CEREAL_NVP(held), CEREAL_NVP(resting), CEREAL_NVP(footing),
       CEREAL_NVP(safe_place));
  }
};

}  // namespace game
