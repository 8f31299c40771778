#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "save/base/pixels.hpp"

namespace engine {

using save::Color;
using save::scale_channel;

inline constexpr Color white = Color::rgb(0xffffff);
inline constexpr Color black = Color::rgb(0x000000);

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
