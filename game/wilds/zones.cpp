#include "game/wilds/zones.hpp"

namespace game::wilds {

Ground Zones::at(const Generator& land, engine::Point place) {
  if (land_ != land) {
    land_ = land;
    zones_.fill({});
  }
  const engine::Point position = engine::floor_div(place, zone_side);
  Zone& zone = zones_[engine::Size{across, across}.index(
      {engine::floor_mod(position.x, across), engine::floor_mod(position.y, across)})];
  if (zone.position != position) zone = {position, {}};

  auto& ground = zone.tiles[engine::Size{zone_side, zone_side}.index(place - position * zone_side)];
  if (!ground) {
    ground = land.at(place);
    ++generated_;
  }
  return *ground;
}

}  // namespace game::wilds
