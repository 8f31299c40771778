#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/geometry.hpp"

namespace engine {

/// How a view of large pixels fills a window.
struct Viewport {
  Size view;               ///< Its last row and column may be partly outside the window.
  std::int32_t scale = 1;  ///< The window's pixels for each of the view's.

  /// The largest whole scale that shows at least `smallest`. The view grows to leave no borders.
  static constexpr Viewport filling(Size window, Size smallest) {
    const std::int32_t scale = std::max(1, std::min(window.w / smallest.w, window.h / smallest.h));
    return {{std::max(smallest.w, (window.w + scale - 1) / scale),
             std::max(smallest.h, (window.h + scale - 1) / scale)},
            scale};
  }

  friend constexpr bool operator==(Viewport, Viewport) = default;
};

}  // namespace engine
