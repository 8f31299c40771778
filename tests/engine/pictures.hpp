#pragma once

#include <ranges>
#include <string>
#include <string_view>

#include "engine/image.hpp"

namespace engine::testing {

/// An opaque grey that stands for a letter. "." is clear.
inline Color ink(char letter) {
  const auto level = static_cast<std::uint8_t>(letter);
  return letter == '.' ? Color{} : Color{level, level, level, 255};
}

/// An image from rows of letters, such as "ab/cd".
inline Image picture(std::string_view rows) {
  const auto width = static_cast<std::int32_t>(std::min(rows.find('/'), rows.size()));
  Image image =
      Image::filled({width, static_cast<std::int32_t>(std::ranges::count(rows, '/') + 1)});
  std::ranges::transform(rows | std::views::filter([](char letter) { return letter != '/'; }),
                         image.colors().begin(), ink);
  return image;
}

/// The reverse, with black as ".".
inline std::string letters(const Image& image) {
  std::string rows;
  for (Point p; p.y < image.size().h; ++p.y) {
    if (p.y > 0) rows += '/';
    for (p.x = 0; p.x < image.size().w; ++p.x)
      rows += image[p].r == 0 ? '.' : static_cast<char>(image[p].r);
  }
  return rows;
}

}  // namespace engine::testing
