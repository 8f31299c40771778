#include "game/view/view.hpp"

#include <algorithm>
#include <memory>

#include "game/effects/effect_drawing.hpp"
#include "game/rules/terrain.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/world/daylight.hpp"
#include "game/view/world/parts.hpp"
#include "game/wilds/zones.hpp"

namespace game {
namespace {

void add_ground(Diorama& diorama, wilds::Zones* zones) {
  if (!diorama.world.level.generated) {
    add_map(diorama);
  } else if (zones) {
    add_wilds(diorama, *zones);
  } else {
    add_wilds(diorama, *std::make_unique<wilds::Zones>());
  }
}

void draw_particles(const Diorama& diorama, engine::DrawList& frame) {
  const World& world = diorama.world;
  const auto is_water = [&](engine::Point place) {
    return ground_at(world, tile_at(from_pixels(place))) == Ground::water;
  };
  effects::EffectDrawing drawing(
      world.content.emitters, diorama.atlas,
      {diorama.camera(), world.state.clock.tick, diorama.progress(), is_water}, frame);
  drawing.draw(world.state.emitters, world.level.id);
  for_each_present(world, world.level.fountains, [&](const Fountain& fountain) {
    drawing.draw_endless(fountain.emitter, to_pixels(fountain.area.centre()));
  });
}

void draw_interface(const Pen& pen, const Diorama& diorama) {
  const World& world = diorama.world;
  switch (world.state.reading.page) {
    case Page::none:
      draw_news(pen, diorama);
      draw_guidance(pen, diorama, draw_status(pen, world));
      break;
    case Page::dialogue:
      draw_status(pen, world);
      draw_dialogue(pen, diorama);
      break;
    case Page::map: draw_map_screen(pen, world); break;
    default: draw_journal(pen, world);
  }
  const std::int32_t fade = std::clamp(world.state.scene.fade, 0, fade_ticks);
  pen.fill(pen.screen(),
           colors::ink.with_alpha(static_cast<std::uint8_t>(255 * fade / fade_ticks)));
}

engine::DrawList scene_frame(const World& world, const engine::Atlas& atlas,
                             const ViewOptions& options) {
  const State& state = world.state;
  if (options.hud && state.reading.page == Page::opening)
    return opening_frame(world, atlas, options);
  if (options.hud && state.reading.page == Page::ending) return ending_frame(world, atlas, options);

  Diorama diorama(world, atlas, options);
  add_ground(diorama, options.zones);
  add_mechanisms(diorama);
  add_pickups(diorama);
  add_actors(diorama);
  add_weather(diorama);
  engine::DrawList frame = diorama.take_frame();
  light_frame(world, frame);
  draw_particles(diorama, frame);
  if (options.hud) draw_interface(Pen(atlas, options.labels, frame), diorama);
  return frame;
}

}  // namespace

engine::DrawList view(const Content& content, const engine::Atlas& atlas, const State& state,
                      const ViewOptions& options) {
  const auto level = find_level(content, state, state.player.level);
  if (!level) return {.size = options.size, .background = colors::ink};
  engine::DrawList frame = scene_frame({content, state, *level}, atlas, options);
  if (!options.hud) return frame;

  const Pen pen(atlas, options.labels, frame);
  options.rewinding.held_ticks > 0 ? draw_rewinding(pen, options.rewinding)
                                   : draw_rewind_offer(pen, state);
  return frame;
}

}  // namespace game
