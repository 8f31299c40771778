#include "engine/map_drawing.hpp"
#include "engine/text.hpp"
#include "game/view/world/daylight.hpp"
#include "game/view/world/parts.hpp"

namespace game {
namespace {

void add_lamp(Diorama& diorama, const engine::MapObject& object) {
  const engine::Tile* picture = diorama.world.level.map.find(object.cell).tile();
  if (!picture || !object.visible) return;
  const auto light = picture->properties.find("light");
  if (light == picture->properties.end()) return;
  diorama.light(light->second, {object.bounds.centre().x, object.bounds.bottom()},
                color_property(picture->properties, "light_color", lamplight));
}

void add_scenery(Diorama& diorama, const engine::MapDrawing& drawing, const engine::Layer& layer) {
  for (const engine::MapObject& object : layer.objects) {
    add_lamp(diorama, object);
    if (const auto quad = drawing.quad(layer, object)) {
      diorama.stand(*quad, object.bounds.bottom() - footing, presence_of_scenery(*quad));
    }
  }
}

}  // namespace

void add_map(Diorama& diorama) {
  const engine::TileMap& map = diorama.world.level.map;
  const engine::MapDrawing drawing(map, diorama.atlas, diorama.camera(),
                                   diorama.ticks() * 1000 / ticks_per_second);
  diorama.lay(
      engine::filled(engine::Rect::at(diorama.to_view({}), map.pixel_size()), map.background));

  engine::Quads canopy;
  engine::Quads* flat = &diorama.floor();
  for (const engine::Layer& layer : map.layers) {
    if (layer.visible && layer.cells.empty() && engine::lowercase(layer.name) == "scenery") {
      add_scenery(diorama, drawing, layer);
      flat = &canopy;
    } else {
      drawing.draw(layer, *flat);
    }
  }
  for (const engine::Quad& quad : canopy) diorama.hang(quad);
}

}  // namespace game
