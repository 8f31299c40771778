#pragma once

#include <cstdint>
#include <vector>

#include <cereal/cereal.hpp>

#include "engine/geometry.hpp"
#include "save/table.hpp"

namespace game::effects {

struct EmitterKinds;

/// All that is saved of an effect.
struct Emitter {
  save::Id kind;
  std::int32_t x = 0;  ///< In the level's pixels.
  std::int32_t y = 0;
  std::uint32_t seed = 0;
  std::int64_t start = 0;

  friend bool operator==(const Emitter&, const Emitter&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(kind), CEREAL_NVP(x), CEREAL_NVP(y), CEREAL_NVP(seed), CEREAL_NVP(start));
  }
};

/// The emitters in one square of one level, so that a view looks only at the squares round it.
///
/// The cells also form a ring, which `expire` walks a few steps in each tick. One more record,
/// with no emitters, points at the cell where it stopped.
struct EmitterCell {
  static constexpr std::int32_t side = 128;

  std::vector<Emitter> emitters;
  save::Id next;

  friend bool operator==(const EmitterCell&, const EmitterCell&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(emitters), CEREAL_NVP(next));
  }
};

using Emitters = save::Table<EmitterCell>;

/// Starts an emitter at `place`, in pixels, and those that its kind starts `with`. An unknown kind
/// starts nothing. The seed comes from the arguments, so the rules' random state is left alone.
void emit(Emitters& emitters, const EmitterKinds& kinds, save::Id kind, save::Id level,
          engine::Point place, std::int64_t tick);

/// Call once in each tick. Removes the finished emitters from the next few cells of the ring, so
/// its cost does not depend on how many there are. One of an unknown kind is kept until no kind
/// could still be running, in case its mod comes back.
void expire(Emitters& emitters, const EmitterKinds& kinds, std::int64_t tick);

/// Null if the square at `cell`, counted in squares, has no emitters.
const EmitterCell* find_cell(const Emitters& emitters, save::Id level, engine::Point cell);

}  // namespace game::effects
