#pragma once

#include <cstdint>
#include <vector>

#include "engine/atlas.hpp"
#include "engine/color.hpp"
#include "engine/geometry.hpp"

namespace engine {

enum class Blend : std::uint8_t {
  alpha,
  add,
  multiply,  ///< Alpha is the strength: a clear pixel changes nothing.
};

/// In Tiled's order: the diagonal flip, which swaps x and y, comes before the other two.
struct Flip {
  bool horizontal = false;
  bool vertical = false;
  bool diagonal = false;

  friend bool operator==(Flip, Flip) = default;
};

struct Style {
  Color tint = white;  ///< Multiplies each pixel, alpha included.
  Blend blend = Blend::alpha;
  Flip flip;
  float degrees = 0;  ///< Clockwise, about the middle of the target.

  friend bool operator==(const Style&, const Style&) = default;
};

/// A region of the atlas, stretched without smoothing over a rectangle of the view.
struct Quad {
  Region source;
  Rect target;
  Style style;

  friend bool operator==(const Quad&, const Quad&) = default;
};

/// Painted in order.
using Quads = std::vector<Quad>;

/// One frame as plain data, in the view's own pixels. Its members are painted from top to bottom.
struct DrawList {
  Size size;
  Color background = black;
  Quads world;
  /// The world is multiplied by a light map: `ambient`, with `lights` added to it whatever their
  /// blend. White is full daylight, and skips the pass.
  Color ambient = white;
  Quads lights;
  Quads overlay;  ///< Unlit: things that glow, the HUD, fades.

  friend bool operator==(const DrawList&, const DrawList&) = default;
};

/// Whether a quad has no pixels to take, or none to put them in.
inline bool is_blank(const Quad& quad) {
  return quad.target.empty() || (quad.source.page != Region::solid && quad.source.rect.empty());
}

/// A rectangle that holds all of a quad, however it is turned.
inline Rect covered(const Quad& quad) {
  if (quad.style.degrees == 0) return quad.target;
  return Rect::at(quad.target.centre(), {}).grown((quad.target.w + quad.target.h) / 2 + 1);
}

inline Quad filled(Rect target, Color color, Blend blend = Blend::alpha) {
  return {.target = target, .style = {.tint = color, .blend = blend}};
}

/// `source` at its own size.
inline Quad placed(const Region& source, Point corner, const Style& style = {}) {
  return {source, Rect::at(corner, source.rect.size()), style};
}

/// `sprite`, `ticks` into its animation, with its origin at `place`. Flips mirror it about there.
inline Quad placed(const Sprite& sprite, std::uint64_t ticks, Point place,
                   const Style& style = {}) {
  const Region& frame = sprite.frame_at(ticks);
  const Point origin{style.flip.horizontal ? frame.rect.w - sprite.origin.x : sprite.origin.x,
                     style.flip.vertical ? frame.rect.h - sprite.origin.y : sprite.origin.y};
  return placed(frame, place - origin, style);
}

}  // namespace engine
