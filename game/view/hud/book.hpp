#pragma once

#include <string_view>

#include "game/view/hud/pen.hpp"

namespace game {

/// Dims the world and lays a book's cover over it, with a line of help below. Returns the space
/// inside the cover, which leaves room for tabs above.
engine::Rect open_book(const Pen& pen, std::string_view help);

}  // namespace game
