#pragma once

// Pictures of the Wilds from high above.

#include "engine/draw_list.hpp"
#include "engine/image.hpp"
#include "game/wilds/changes.hpp"
#include "game/wilds/recipe.hpp"

namespace game::wilds {

/// For choosing a model: the country round the entrance, with the trail marked, at four tiles to
/// a pixel.
engine::Image preview(const Recipe& recipe, engine::Size size);

/// The map screen's picture. It is centred on a tile, and lies in `target` of the view.
struct Chart {
  static constexpr std::int32_t pixels_per_tile = 2;

  engine::Point centre;
  engine::Rect target;

  /// Where a tile is in the view, for markers. It may be outside `target`.
  engine::Point to_view(engine::Point place) const {
    return target.centre() + (place - centre) * pixels_per_tile;
  }

  /// Draws the explored country, and leaves the rest of `target` as it is.
  void draw(const Generator& land, const Explored& explored, engine::Quads& out) const;
};

}  // namespace game::wilds
