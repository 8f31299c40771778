#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "save/base/geometry.hpp"

namespace save {

/// Also the layout of a pixel in memory. Alpha is not premultiplied.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  /// An opaque colour from 0xRRGGBB.
  static constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex), 255};
  }

  friend constexpr bool operator==(Color, Color) = default;
  constexpr Color with_alpha(std::uint8_t alpha) const { return {r, g, b, alpha}; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(r, g, b, a);
  }
};

/// The product of two channels, where 255 stands for one.
constexpr std::uint8_t scale_channel(int channel, int by) {
  return static_cast<std::uint8_t>(static_cast<unsigned>(channel * by + 127) / 255);
}

/// One colour seen through, or lit by, the other.
constexpr Color operator*(Color a, Color b) {
  return {scale_channel(a.r, b.r), scale_channel(a.g, b.g), scale_channel(a.b, b.b),
          scale_channel(a.a, b.a)};
}

/// A picture as rows of red, green, blue and alpha bytes, top first, with no padding.
struct Pixels {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::vector<std::uint8_t> rgba;

  static Pixels filled(Size size, Color color = {}) {
    Pixels pixels{static_cast<std::uint32_t>(size.w), static_cast<std::uint32_t>(size.h),
                  std::vector<std::uint8_t>(size.area() * sizeof(Color))};
    if (color != Color()) std::ranges::fill(pixels.colors(), color);
    return pixels;
  }

  bool operator==(const Pixels&) const = default;
  Size size() const {
    return {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
  }

  /// The bytes of `rgba`, a pixel at a time.
  std::span<Color> colors() {
    return {reinterpret_cast<Color*>(rgba.data()), rgba.size() / sizeof(Color)};
  }
  std::span<const Color> colors() const {
    return {reinterpret_cast<const Color*>(rgba.data()), rgba.size() / sizeof(Color)};
  }
  auto& operator[](this auto& self, Point place) { return self.colors()[self.size().index(place)]; }
};

}  // namespace save
