#pragma once

#include "engine/atlas.hpp"
#include "engine/draw_list.hpp"
#include "engine/image.hpp"

namespace engine {

/// Paints a frame in memory. It only reads its arguments, so any number of threads may paint from
/// one atlas at once. The picture is opaque, and the same as `WindowPainter`'s but for rounding.
Image paint(const DrawList& list, const Atlas& atlas);

/// Each pixel as a square of `scale` by `scale`.
Image enlarged(const Image& image, int scale);

}  // namespace engine
