#pragma once

#include <cstdint>
#include <string_view>

// A call into the shared library takes longer than hashing a small record does.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

/// hash_bytes() of bytes that come in pieces.
class Hasher {
 public:
  Hasher() { XXH3_64bits_reset(&state_); }
  void add(std::string_view piece) { XXH3_64bits_update(&state_, piece.data(), piece.size()); }
  std::uint64_t value() const { return XXH3_64bits_digest(&state_); }

 private:
  XXH3_state_t state_{};
};

}  // namespace save::detail
