#pragma once

#include <vector>

#include "engine/color.hpp"
#include "engine/geometry.hpp"

namespace engine {

/// RGBA pixels, row by row with no padding.
struct Image {
  Size size;
  std::vector<Color> pixels;

  Image() = default;
  explicit Image(Size extent, Color fill = {})
      : size(extent), pixels(static_cast<std::size_t>(extent.area()), fill) {}

  friend bool operator==(const Image&, const Image&) = default;
  Color& operator[](Point p) { return pixels[size.index(p)]; }
  const Color& operator[](Point p) const { return pixels[size.index(p)]; }
};

}  // namespace engine
