#pragma once

#include <memory>

#include "game/content/content.hpp"
#include "game/state/state.hpp"

namespace game {

/// The player's level at one instant, to ask questions of.
struct World {
  const Content& content;
  const State& state;
  const Level& level;
};

/// Borrowed from `content`, except that a generated level is a small copy with its objects moved
/// to this world's landmarks. Null if there is no such level.
std::shared_ptr<const Level> find_level(const Content& content, const State& state, save::Id id);

/// Whether the object's `when` holds. An absent object is not drawn and does nothing.
bool present(const World& world, const Object& object);

/// The size of the level in tiles.
engine::Size extent(const World& world);

}  // namespace game
