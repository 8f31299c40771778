#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "engine/atlas.hpp"

namespace game {

/// The sprite of that name, or else a small square that `is_missing`.
const engine::Sprite& sprite_named(const engine::Atlas& atlas, std::string_view name);

/// The first of these sprites that exists, or else the same square.
const engine::Sprite& first_sprite(const engine::Atlas& atlas,
                                   std::initializer_list<std::string> names);

/// "wren.walk.up". A figure needs only one sprite: a pose or a side that it lacks falls back on
/// another.
const engine::Sprite& pose_sprite(const engine::Atlas& atlas, std::string_view figure,
                                  std::string_view pose, std::string_view side);

/// Whether a quad with this source marks a missing sprite.
bool is_missing(const engine::Region& source);

/// A frame by its number, counting round, for sprites whose frames are states or varieties.
inline const engine::Region& frame_of(const engine::Sprite& sprite, std::size_t number) {
  return sprite.frames[number % sprite.frames.size()];
}

}  // namespace game
