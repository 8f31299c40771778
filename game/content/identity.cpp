#include "game/content/identity.hpp"

#include <format>

#include <xxhash.h>

namespace game {

void identify_objects(Level& level) {
  const auto identify = [](auto& objects, const auto& describe) {
    for (auto& object : objects) {
      const std::string text = describe(object);
      object.identity = XXH32(text.data(), text.size(), 0) | 1U;
    }
  };
  identify(level.pickups, [](const Pickup& it) {
    return it.endless ? "pile" : std::format("pickup {} {}", it.item.name(), it.count);
  });
  identify(level.doors,
           [](const Door& it) { return std::format("door {} {}", it.key.name(), it.cut); });
  identify(level.switches,
           [](const Switch& it) { return std::format("switch {} {}", it.far, it.duration > 0); });
  identify(level.enemies,
           [](const Enemy& it) { return std::format("enemy {}", it.species.name()); });
  // A block's record is its way from where it began, which leads elsewhere from another tile.
  identify(level.blocks, [&](const Object& it) {
    const TilePos home = tile_at(it.area.centre() - level.origin());
    return std::format("block {} {}", home.x, home.y);
  });
}

}  // namespace game
