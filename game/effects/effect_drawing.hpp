#pragma once

#include <cstdint>
#include <unordered_map>

#include "engine/draw_list.hpp"
#include "engine/particles.hpp"
#include "game/effects/emitter_kinds.hpp"
#include "game/effects/emitters.hpp"

namespace game::effects {

/// Draws one frame's particles: those that glow onto the list's overlay, the rest onto its world.
/// It changes nothing else, so threads may each draw from one state. Unknown kinds draw nothing.
class EffectDrawing {
 public:
  struct Frame {
    engine::Rect camera;  ///< The view, in the level's pixels.
    std::int64_t tick = 0;
    float fraction = 0;          ///< Of the next tick.
    engine::WaterTest is_water;  ///< Empty for a level with none.
  };

  EffectDrawing(const EmitterKinds& kinds, const engine::Atlas& atlas, Frame frame,
                engine::DrawList& out)
      : kinds_(kinds), atlas_(atlas), frame_(std::move(frame)), out_(out) {}

  /// The level's emitters. Those further from the view than any kind reaches are never looked at.
  void draw(const Emitters& emitters, save::Id level);

  /// An emitter that is part of the scenery, such as a camp fire. It has always been running, and
  /// needs no record.
  void draw_endless(save::Id kind, engine::Point place);

 private:
  void draw_one(save::Id kind, const engine::Emission& emission);

  const EmitterKinds& kinds_;
  const engine::Atlas& atlas_;
  Frame frame_;
  engine::DrawList& out_;
  std::unordered_map<save::Id, engine::ParticleBrush> brushes_;
};

}  // namespace game::effects
