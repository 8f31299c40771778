#pragma once

#include <cstdint>
#include <string_view>

#include <xxhash.h>

#include "save/detail/cereal_lookup.hpp"

namespace save::detail {

inline std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace save::detail
