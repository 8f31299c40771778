#pragma once

#include "engine/draw_list.hpp"

namespace game {

/// Row by row.
void for_each_point(engine::Rect area, auto&& visit) {
  for (std::int32_t y = area.y; y < area.bottom(); ++y) {
    for (std::int32_t x = area.x; x < area.right(); ++x) visit(engine::Point{x, y});
  }
}

enum class Middle : std::uint8_t { stretched, repeated };

/// Covers `target` with a picture cut into nine, whose corners of size `corner` stay as they are.
void nine_slice(const engine::Region& picture, engine::Size corner, Middle middle,
                engine::Rect target, engine::Color tint, engine::Quads& out);

}  // namespace game
