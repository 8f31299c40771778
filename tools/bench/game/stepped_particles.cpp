#include "tools/bench/game/stepped_particles.hpp"

#include <cmath>
#include <numbers>

namespace bench {

SteppedParticles::SteppedParticles(const engine::ParticleKind& kind) : kind_(kind) {}

void SteppedParticles::explode(engine::Point place) {
  const auto pick = [&](engine::Spread spread) {
    return std::uniform_real_distribution(spread.low, spread.high)(random_);
  };
  Burst& burst = bursts_.emplace_back();
  for (std::size_t i = 0; i < burst_size; ++i) {
    const float angle = 2 * std::numbers::pi_v<float> * pick(kind_.angle);
    const float speed = pick(kind_.speed);
    burst.x[i] = static_cast<float>(place.x);
    burst.y[i] = static_cast<float>(place.y);
    burst.z[i] = kind_.height;
    burst.vx[i] = speed * std::cos(angle);
    burst.vy[i] = speed * std::sin(angle);
    burst.vz[i] = pick(kind_.rise);
    burst.ageing[i] = 1 / pick(kind_.life);
  }
}

void SteppedParticles::step() {
  const float kept = 1 - kind_.drag;
  const float gravity = kind_.gravity;
  for (Burst& burst : bursts_) {
    for (std::size_t i = 0; i < burst_size; ++i) {
      burst.x[i] += burst.vx[i] *= kept;
      burst.y[i] += burst.vy[i] *= kept;
      burst.z[i] += burst.vz[i] -= gravity;
      burst.spent[i] += burst.ageing[i];
    }
  }
}

void SteppedParticles::draw(engine::Rect camera, engine::Quads& out) const {
  const auto width = static_cast<unsigned>(camera.w);
  const auto height = static_cast<unsigned>(camera.h);
  const auto colors = static_cast<float>(kind_.colors.size());
  for (const Burst& burst : bursts_) {
    std::array<std::int32_t, burst_size> x;
    std::array<std::int32_t, burst_size> y;
    const auto in_view = [&](std::size_t i) {
      return static_cast<int>(static_cast<unsigned>(x[i]) < width) &
             static_cast<int>(static_cast<unsigned>(y[i]) < height);
    };
    int visible = 0;
    for (std::size_t i = 0; i < burst_size; ++i) {
      x[i] = static_cast<std::int32_t>(burst.x[i]) - camera.x;
      y[i] = static_cast<std::int32_t>(burst.y[i] - burst.z[i]) - camera.y;
      visible += in_view(i);
    }
    for (std::size_t i = 0; visible > 0 && i < burst_size; ++i) {
      if (in_view(i) == 0 || burst.spent[i] >= 1 || burst.z[i] < 0) continue;
      out.push_back(
          engine::filled({x[i], y[i], kind_.first_size, kind_.first_size},
                         kind_.colors[static_cast<std::size_t>(burst.spent[i] * colors)]));
    }
  }
}

}  // namespace bench
