#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include <xxhash.h>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

/// hash_bytes() of bytes that come in pieces.
class Hasher {
 public:
  Hasher() { XXH3_64bits_reset(state_.get()); }
  void add(std::string_view piece) { XXH3_64bits_update(state_.get(), piece.data(), piece.size()); }
  std::uint64_t value() const { return XXH3_64bits_digest(state_.get()); }

 private:
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{XXH3_createState(),
                                                                  XXH3_freeState};
};

}  // namespace save::detail
