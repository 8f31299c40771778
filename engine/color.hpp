#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace engine {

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

inline constexpr Color white = Color::rgb(0xffffff);
inline constexpr Color black = Color::rgb(0x000000);

/// The product of two channels, where 255 stands for one.
constexpr std::uint8_t scale_channel(int channel, int by) {
  return static_cast<std::uint8_t>(static_cast<unsigned>(channel * by + 127) / 255);
}

constexpr Color operator*(Color a, Color b) {
  return {scale_channel(a.r, b.r), scale_channel(a.g, b.g), scale_channel(a.b, b.b),
          scale_channel(a.a, b.a)};
}

/// `from` at amount 0 and `to` at amount 255.
constexpr Color mix(Color from, Color to, int amount) {
  const auto channel = [amount](int a, int b) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(a * (255 - amount) + b * amount + 127) /
                                     255);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

/// Reads "#rrggbb" or "#aarrggbb", as Tiled writes colours. The "#" may be left out.
std::optional<Color> parse_color(std::string_view text);

}  // namespace engine
