#include "game/effects/effect_drawing.hpp"

#include "engine/scramble.hpp"

namespace game::effects {
namespace {

/// Longer than any particle lives, so that scenery is in full flow in a game's first tick.
constexpr std::int64_t head_start = 1000;

}  // namespace

void EffectDrawing::draw(const Emitters& emitters, save::Id level) {
  if (emitters.empty()) return;
  const engine::Rect cells =
      engine::catchment(kinds_.reach, frame_.camera).cells({EmitterCell::side, EmitterCell::side});
  for (std::int32_t y = cells.y; y < cells.bottom(); ++y) {
    for (std::int32_t x = cells.x; x < cells.right(); ++x) {
      const EmitterCell* cell = find_cell(emitters, level, {x, y});
      if (cell == nullptr) continue;
      for (const Emitter& emitter : cell->emitters) {
        if (emitter.start < 0) continue;
        draw_one(
            emitter.kind,
            {{emitter.x, emitter.y}, emitter.seed, frame_.tick - emitter.start, frame_.fraction});
      }
    }
  }
}

void EffectDrawing::draw_endless(save::Id kind, engine::Point place) {
  const EmitterKind* definition = kinds_.find(kind);
  if (definition == nullptr) return;
  engine::Emission emission{place, static_cast<std::uint32_t>(engine::scramble(place.x, place.y)),
                            frame_.tick + head_start, frame_.fraction, true};
  for (const save::Id part : definition->with) {
    draw_one(part, emission);
    ++emission.seed;
  }
  draw_one(kind, emission);
}

void EffectDrawing::draw_one(save::Id kind, const engine::Emission& emission) {
  const EmitterKind* definition = kinds_.find(kind);
  if (definition == nullptr) return;
  const engine::ParticleKind& particles = definition->particles;
  if (!engine::catchment(particles.reach, frame_.camera).contains(emission.place)) return;
  const engine::ParticleBrush& brush = brushes_.try_emplace(kind, particles, atlas_).first->second;
  brush.draw(emission, frame_.camera.corner(), frame_.is_water,
             particles.glows ? out_.overlay : out_.world);
}

}  // namespace game::effects
