#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

#include "game/state/space.hpp"

// What the maps were like when the records were written, so that a changed map can be told.

namespace game {

/// Which thing an object's id stood for: Object::identity.
struct Identity {
  std::uint32_t hash = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(hash));
  }
};

/// Where Tiled's 0,0 lay in a level: Level::origin.
struct MapOrigin {
  Vec position;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(position));
  }
};

}  // namespace game
