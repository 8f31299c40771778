#include "game/state/random.hpp"

#include <xxhash.h>

namespace game {

std::int32_t Random::below(std::int32_t bound) {
  // Hashing no bytes scrambles the seed alone, whatever the machine's byte order.
  const auto scramble = [](std::uint64_t number) { return XXH64(nullptr, 0, number); };
  return static_cast<std::int32_t>(scramble(scramble(seed) + draws++) % bound);
}

}  // namespace game
