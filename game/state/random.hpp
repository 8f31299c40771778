#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

namespace game {

/// The rules' source of chance. It gives the same numbers with any compiler, which the
/// distributions of <random> do not.
struct Random {
  std::uint64_t seed = 0;
  std::uint64_t draws = 0;

  /// From 0 to bound - 1.
  std::int32_t below(std::int32_t bound);
  bool one_in(std::int32_t chances) { return below(chances) == 0; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(seed), CEREAL_NVP(draws));
  }
};

}  // namespace game
