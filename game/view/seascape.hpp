#pragma once

#include <cstdint>

#include "engine/draw_list.hpp"

namespace game {

/// The lighthouse above the sea at dusk, behind the title, the opening and the ending. It fills any
/// size, and leaves the left and the middle calm for text.
engine::DrawList seascape(const engine::Atlas& atlas, engine::Size size, std::uint64_t tick,
                          bool lit = true);

engine::Point lamp_in_seascape(engine::Size size);

}  // namespace game
