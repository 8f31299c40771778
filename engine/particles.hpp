#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "engine/atlas.hpp"
#include "engine/draw_list.hpp"
#include "engine/particle_flight.hpp"

namespace engine {

/// Whether a place in the world is water. Asked only about particles that have landed.
using WaterTest = std::function<bool(Point)>;

/// All that is known of one emitter. Its particles follow from this and nothing else.
struct Emission {
  Point place;
  std::uint32_t seed = 0;
  std::int64_t age = 0;  ///< Whole ticks since it started.
  float fraction = 0;    ///< Of the next tick.
  bool endless = false;  ///< Goes on past its kind's duration; a burst repeats.
};

/// The places in the world from which an emitter with this reach can draw inside `camera`.
constexpr Rect catchment(Rect reach, Rect camera) {
  const Rect drawn = reach.grown(max_particle_size / 2);
  return {camera.x - drawn.right(), camera.y - drawn.bottom(), camera.w + drawn.w,
          camera.h + drawn.h};
}

/// Draws emitters of one kind. A particle is never stored or stepped: where it is at any moment is
/// a formula of its emitter's seed and age, so any frame can be drawn without the ones before it.
class ParticleBrush {
 public:
  /// Keeps both references. A sprite that the atlas lacks is drawn as a square.
  ParticleBrush(const ParticleKind& kind, const Atlas& atlas);

  /// Appends the emitter's particles, as seen by a view whose corner is at `camera`. The cost
  /// depends on the kind's count, and not on the emitter's age.
  void draw(const Emission& emission, Point camera, const WaterTest& is_water, Quads& out) const;

 private:
  static constexpr std::size_t life_stages = 32;
  using Flight = particles::Flight;
  struct Canvas;

  void draw_burst(std::uint64_t seed, float age, const Canvas& canvas) const;
  void draw_particle(const Flight& flight, float age, const Canvas& canvas) const;
  void draw_landed(const Flight& flight, float age, const Canvas& canvas) const;
  void draw_tail(const Flight& flight, float age, const Canvas& canvas) const;
  void draw_smoke(const Flight& flight, float age, const Canvas& canvas) const;
  const Quad& look(const Flight& flight, float age) const;

  const ParticleKind& kind_;
  const Sprite* splash_;
  std::array<Quad, life_stages> looks_;  ///< A particle at (0, 0), from birth to death.
};

}  // namespace engine
