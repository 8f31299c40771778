#pragma once

#include "engine/color.hpp"

/// The interface's colours, from the palette of the art.
namespace game::colors {

inline constexpr auto ink = engine::Color::rgb(0x1f1a2e);
inline constexpr auto dusk = engine::Color::rgb(0x332a47);
inline constexpr auto slate = engine::Color::rgb(0x586488);
inline constexpr auto mist = engine::Color::rgb(0xaebbd0);
inline constexpr auto cream = engine::Color::rgb(0xfbeecb);
inline constexpr auto sand = engine::Color::rgb(0xdcb074);
inline constexpr auto leather = engine::Color::rgb(0x96603c);
inline constexpr auto sepia = engine::Color::rgb(0x40282c);
inline constexpr auto gold = engine::Color::rgb(0xf8c850);
inline constexpr auto ember = engine::Color::rgb(0xe0604f);
inline constexpr auto crimson = engine::Color::rgb(0xb03a48);
inline constexpr auto mint = engine::Color::rgb(0x80d0b0);
inline constexpr auto frost = engine::Color::rgb(0xb8ecf2);
inline constexpr auto sky = engine::Color::rgb(0x68bce0);
inline constexpr auto lilac = engine::Color::rgb(0xb07ac8);

}  // namespace game::colors
