#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

#include "game/state/space.hpp"

namespace game {

enum class Button : std::uint8_t { up, down, left, right, use, sword, sling, journal, map, rewind };
inline constexpr int button_count = 10;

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

constexpr Input towards(Facing facing) {
  switch (facing) {
    case Facing::up: return Input{}.with(Button::up);
    case Facing::left: return Input{}.with(Button::left);
    case Facing::right: return Input{}.with(Button::right);
    default: return Input{}.with(Button::down);
  }
}

}  // namespace game
