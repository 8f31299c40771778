#pragma once

#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "engine/atlas.hpp"
#include "game/view/view.hpp"

namespace game {

inline constexpr std::int32_t line_height = 12;
inline constexpr std::int32_t cap_height = 7;

/// Text that is laid out. Places are measured from the top left of a capital on its first line.
struct Text {
  struct Glyph {
    const engine::Sprite* sprite = nullptr;
    engine::Point place;
    bool on_button = false;
  };
  struct Button {
    engine::Rect area;
    std::size_t first_glyph = 0;
  };

  std::vector<Glyph> glyphs;
  std::vector<Button> buttons;
  engine::Size size;  ///< Down to the last line's baseline.
};

struct TextRoom {
  std::int32_t width = std::numeric_limits<std::int32_t>::max();
  std::int32_t lines = std::numeric_limits<std::int32_t>::max();
  bool centred = false;
};

/// Breaks UTF-8 text into lines, between words where it can. What does not fit is cut with an
/// ellipsis. "{use}" and the other buttons' names become their labels; a character that the font
/// lacks, or a byte that is not UTF-8, becomes a visible mark.
Text typeset(const engine::Atlas& atlas, const ButtonLabels& labels, std::string_view text,
             TextRoom room = {});

}  // namespace game
