#include "save/state/key.hpp"

#include "save/base/hash.hpp"

namespace save::detail {

std::uint64_t hash_key_bytes(std::string_view bytes, std::uint64_t seed) {
  return hash_bytes(bytes, seed);
}

}  // namespace save::detail
