#pragma once

#include "engine/color.hpp"
#include "game/rules/world.hpp"

namespace game {

inline constexpr auto lamplight = engine::Color::rgb(0xffb040);

/// From 0 in broad day to 255 at night.
int darkness(const Clock& clock);

/// The light away from any lamp: the sky's, tinted by the map's `ambient` property. Only a little
/// of the night reaches indoors.
engine::Color ambient_light(const World& world);

/// A map's or a tile's colour property, or `otherwise`.
engine::Color color_property(const engine::Properties& properties, std::string_view name,
                             engine::Color otherwise);

}  // namespace game
