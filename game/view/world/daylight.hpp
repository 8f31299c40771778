#pragma once

#include "engine/draw_list.hpp"
#include "game/rules/world.hpp"

namespace game {

inline constexpr auto lamplight = engine::Color::rgb(0xff8820);

/// From 0 in broad day to 255 at night.
int darkness(const Clock& clock);

/// Gives a frame the light of the sky, tinted by the map's `ambient` property, and a haze round its
/// lamps after dark. Only a little of the night reaches indoors.
void light_frame(const World& world, engine::DrawList& frame);

/// A map's or a tile's colour property, or `otherwise`.
engine::Color color_property(const engine::Properties& properties, std::string_view name,
                             engine::Color otherwise);

}  // namespace game
