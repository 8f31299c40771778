#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>

#include "engine/particle_kind.hpp"

namespace engine::particles {

inline constexpr int directions = 1024;

inline const std::array<std::complex<float>, directions> compass = []() noexcept {
  std::array<std::complex<float>, directions> table;
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i] = std::polar(1.0F, 2 * std::numbers::pi_v<float> * static_cast<float>(i) / directions);
  }
  return table;
}();

/// Picks from a spread by one group of ten bits in a particle's chance.
template <int Group>
class Die {
 public:
  Die(float low, float high) : low_(low), step_((high - low) / faces) {}
  explicit Die(Spread spread) : Die(spread.low, spread.high) {}

  float roll(std::uint64_t chance) const {
    return low_ +
           step_ * static_cast<float>(static_cast<int>(chance >> (10 * Group)) & (faces - 1));
  }

 private:
  static constexpr int faces = 1 << 10;
  float low_;
  float step_;
};

/// The nearest pixel, for an offset that is within a kind's reach.
inline Point nearest_pixel(float x, float y) {
  constexpr int bias = 4 * max_particle_reach;
  return {static_cast<int>(x + (bias + 0.5F)) - bias, static_cast<int>(y + (bias + 0.5F)) - bias};
}

/// One particle's path, measured from its emitter.
struct Flight {
  std::complex<float> start;
  std::complex<float> velocity;
  float drag;
  float height;
  float rise;
  float gravity;
  float life;

  float altitude(float age) const { return height + (rise - gravity * age / 2) * age; }

  Point at(float age) const {
    const std::complex<float> ground = start + velocity * (age / (1 + drag * age));
    return nearest_pixel(ground.real(), ground.imag() - altitude(age));
  }

  /// The age at which it meets the ground, or its life if it never does.
  float landing() const {
    if (gravity <= 0) return life;
    return std::min(life, (rise + std::sqrt(rise * rise + 2 * gravity * height)) / gravity);
  }
};

/// A kind's numbers, in the form that makes a flight from 64 random bits most quickly.
class Launcher {
 public:
  explicit Launcher(const ParticleKind& kind)
      : direction_(kind.angle.low * directions, kind.angle.high * directions),
        speed_(kind.speed),
        x_(static_cast<float>(-kind.area.x), static_cast<float>(kind.area.x)),
        y_(static_cast<float>(-kind.area.y), static_cast<float>(kind.area.y)),
        rise_(kind.rise),
        life_(kind.life),
        drag_(kind.drag),
        height_(kind.height),
        gravity_(kind.gravity) {}

  Flight launch(std::uint64_t chance) const {
    const auto heading = compass[static_cast<int>(direction_.roll(chance)) & (directions - 1)];
    return {{x_.roll(chance), y_.roll(chance)},
            heading * speed_.roll(chance),
            drag_,
            height_,
            rise_.roll(chance),
            gravity_,
            life_.roll(chance)};
  }

 private:
  Die<0> direction_;
  Die<1> speed_;
  Die<2> x_;
  Die<3> y_;
  Die<4> rise_;
  Die<5> life_;
  float drag_;
  float height_;
  float gravity_;
};

}  // namespace engine::particles
