#pragma once

#include <array>
#include <random>
#include <vector>

#include "engine/draw_list.hpp"
#include "engine/particle_kind.hpp"

namespace bench {

/// The usual way to do particles, done well: flat arrays that the compiler steps with vector
/// instructions, no allocation in a frame, and quads for only the particles in view.
class SteppedParticles {
 public:
  static constexpr std::size_t burst_size = 64;

  explicit SteppedParticles(const engine::ParticleKind& kind);

  void explode(engine::Point place);
  void step();
  void draw(engine::Rect camera, engine::Quads& out) const;

 private:
  struct Burst {
    using Lane = std::array<float, burst_size>;
    Lane x, y, z, vx, vy, vz;
    Lane spent, ageing;  ///< The fraction of its life that is over, and its growth in a tick.
  };

  const engine::ParticleKind& kind_;
  std::vector<Burst> bursts_;
  std::minstd_rand random_;
};

}  // namespace bench
