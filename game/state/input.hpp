#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

namespace game {

enum class Button : std::uint8_t { up, down, left, right, use, sword, sling, journal, map };
inline constexpr int button_count = 9;

/// The buttons that are held during one tick.
struct Input {
  std::uint16_t bits = 0;

  constexpr bool any() const { return bits != 0; }
  constexpr bool has(Button button) const { return (bits >> static_cast<int>(button) & 1) != 0; }
  [[nodiscard]] constexpr Input with(Button button) const {
    return {static_cast<std::uint16_t>(bits | 1 << static_cast<int>(button))};
  }
  [[nodiscard]] constexpr Input without(Input other) const {
    return {static_cast<std::uint16_t>(bits & ~other.bits)};
  }

  friend bool operator==(Input, Input) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(bits));
  }
};

}  // namespace game
