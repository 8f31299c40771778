#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

#include "game/state/player.hpp"

namespace game {

enum class MemoryKind : std::uint8_t { keepsake, quest, faint };

/// Enough of a moment to picture it again in the ending.
struct Memory {
  MemoryKind kind = MemoryKind::keepsake;
  save::Id subject;  ///< The item or the quest.
  Clock clock;
  Place place;
  Facing facing = Facing::down;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(kind), CEREAL_NVP(subject), CEREAL_NVP(clock), CEREAL_NVP(place),
       CEREAL_NVP(facing));
  }
};

}  // namespace game
