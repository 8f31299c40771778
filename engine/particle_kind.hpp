#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/color.hpp"
#include "engine/draw_list.hpp"
#include "engine/geometry.hpp"
#include "engine/toml.hpp"

namespace engine {

/// Each particle gets its own value between the two.
struct Spread {
  float low = 0;
  float high = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(low, high);
  }
};

enum class Tail : std::uint8_t {
  none,
  path,   ///< Fading copies at the places where the particle has just been.
  line,   ///< One straight streak, drawn at once.
  smoke,  ///< Puffs that stay where they were left, rise, and outlast the particle.
};

enum class Landing : std::uint8_t { vanish, rest };

/// How one kind of particle looks and flies over a world seen from above. Lengths are in pixels,
/// times in ticks and angles in turns, clockwise from the right.
struct ParticleKind {
  std::int32_t count = 1;     ///< Particles in a burst, or alive at once in a stream.
  std::int32_t duration = 0;  ///< How long new ones are born; 0 for one burst.
  Spread life;

  Point area;  ///< How far from the emitter a particle may start, each way.
  Spread angle;
  Spread speed;    ///< Along the ground.
  float drag = 0;  ///< The speed has fallen to a quarter after 1 / drag ticks.
  float height = 0;
  Spread rise;  ///< The first speed upwards.
  float gravity = 0;

  std::string sprite;  ///< Played once over a particle's life. Without one, it is a square.
  std::int32_t first_size = 1;
  std::int32_t last_size = 1;
  std::vector<Color> colors{white};  ///< Passed through over a particle's life. Never empty.
  Blend blend = Blend::alpha;
  bool glows = false;  ///< Not dimmed by the night.

  Tail tail = Tail::none;
  std::int32_t tail_ticks = 0;
  Color smoke = white;
  Landing landing = Landing::vanish;
  std::string splash;  ///< The sprite played where a particle lands on water.

  /// Ticks from an emitter's start until nothing is left of it.
  std::int32_t span = 0;
  /// Holds the middle of everything that it draws, measured from the emitter.
  Rect reach;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(count, duration, life, area, angle, speed, drag, height, rise, gravity, sprite, first_size,
       last_size, colors, blend, glows, tail, tail_ticks, smoke, landing, splash, span, reach);
  }
};

inline constexpr std::int32_t max_particle_reach = 512;
/// Larger sprites are drawn, but may appear late at the edge of the view.
inline constexpr std::int32_t max_particle_size = 64;
inline constexpr std::int32_t splash_ticks = 18;
inline constexpr float smoke_rise = 0.2F;

/// Reads a kind's keys, whose units are seconds and degrees, and works out its span and reach.
ParticleKind read_particle_kind(const Toml& table);

}  // namespace engine
