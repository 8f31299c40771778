#pragma once

// What a page shows while it has no rows.

#include <string_view>

#include "save/ui/widgets/canvas.hpp"

namespace save::ui {

/// In the middle of `box`: a large icon, a heading and a sentence.
void draw_empty_state(Canvas& canvas, Box box, Icon icon, std::string_view heading,
                      std::string_view text);

/// Shows nothing at first, and a progress bar once the wait is long enough to notice.
void draw_reading(Canvas& canvas, Box box, float seconds, double done);

}  // namespace save::ui
