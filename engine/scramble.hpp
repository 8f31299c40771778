#pragma once

#include <cstdint>

namespace engine {

/// Chance without state: 64 random-looking bits for each pair of numbers, by the mixing step of
/// SplitMix64. Generated worlds depend on its exact output, so it must never change.
constexpr std::uint64_t scramble(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed + (index + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

}  // namespace engine
