#include <algorithm>
#include <array>
#include <cstdlib>

#include "game/rules/block.hpp"
#include "game/rules/cable.hpp"
#include "game/rules/door.hpp"
#include "game/rules/platform.hpp"
#include "game/rules/switch.hpp"
#include "game/rules/terrain.hpp"
#include "game/view/colors.hpp"
#include "game/view/sprites.hpp"
#include "game/view/tiling.hpp"
#include "game/view/world/daylight.hpp"
#include "game/view/world/parts.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Rect;

constexpr engine::Size platform_corner{8, 8};
constexpr std::array cable_colors{colors::ember, colors::mint, colors::lilac, colors::gold};

Rect in_view(const Diorama& diorama, Box area) {
  const Point size = to_pixels(area.size());
  return Rect::at(diorama.to_view(to_pixels(area.low)), {size.x, size.y});
}

Point along(Point from, Point to, std::int64_t step, std::int64_t steps) {
  return from + Point{static_cast<std::int32_t>((to.x - from.x) * step / steps),
                      static_cast<std::int32_t>((to.y - from.y) * step / steps)};
}

/// Dots from one place to another, a `pitch` apart, for what is set into the floor.
void lay_dots(Diorama& diorama, Point from, Point to, std::int32_t pitch, engine::Color color) {
  const Point run = to - from;
  const std::int32_t steps = std::max({std::abs(run.x), std::abs(run.y), pitch}) / pitch;
  for (std::int32_t i = 0; i <= steps; ++i) {
    const Point dot = diorama.to_view(along(from, to, i, steps));
    diorama.lay(engine::filled({dot.x - 1, dot.y, 2, 2}, colors::ink.with_alpha(130)));
    diorama.lay(engine::filled({dot.x - 1, dot.y - 1, 2, 2}, color));
  }
}

void add_platform(Diorama& diorama, const Platform& platform) {
  const Vec corner =
      diorama.between_ticks([&](const World& at) { return platform_area(at, platform).low; });
  lay_dots(diorama, to_pixels(platform.area.centre()),
           to_pixels(platform.area.centre() + platform.travel), 8, colors::slate);
  nine_slice(sprite_named(diorama.atlas, "platform").frames[0], platform_corner, Middle::repeated,
             in_view(diorama, {corner, corner + platform.area.size()}), engine::white,
             diorama.floor());
}

/// Hatches that all look alike. Those over a pit hang open while powered, or under a falling
/// player.
void add_trapdoors(Diorama& diorama, const Object& floor) {
  const World& world = diorama.world;
  const Player& player = world.state.player;
  const bool sprung = power_to(world, floor.id) > 0;
  const Rect pixels = in_view(diorama, floor.area).moved(diorama.camera().corner());
  for_each_point(pixels.clipped(diorama.camera()).cells(tile_size), [&](Point cell) {
    if (!floor.area.contains(area_of(cell).centre())) return;
    const bool underfoot = player.action == Action::fall && tile_at(player.position) == cell;
    const bool open = (sprung || underfoot) && ground_at(world, cell) == Ground::pit;
    diorama.lay(diorama.still(sprite_named(diorama.atlas, "trapdoor"), open, cell * tile_pixels));
  });
}

/// Shows what a plate or a socket works, as a trace that turns one corner.
void add_traces(Diorama& diorama, const Relay& relay, bool live) {
  const Level& level = diorama.world.level;
  const engine::Color color = live ? colors::mint : colors::ember.with_alpha(190);
  for (const save::Id id : relay.targets) {
    const Object* target = with_id(level.doors, id);
    if (!target) target = with_id(level.platforms, id);
    if (!target) continue;
    const Point from = to_pixels(relay.area.centre());
    const Point to = to_pixels(target->area.centre());
    lay_dots(diorama, from, {to.x, from.y}, 4, color);
    lay_dots(diorama, {to.x, from.y}, to, 4, color);
  }
}

void add_relay(Diorama& diorama, const Relay& relay, bool on) {
  if (relay.sprite.empty()) return;
  diorama.lay(diorama.still(sprite_named(diorama.atlas, relay.sprite.name()), on,
                            to_pixels(relay.area.centre())));
  diorama.pick_out(foot_of(relay.area));
}

/// A slack cable, along which sparks run while it is live.
void lay_cable(Diorama& diorama, Point from, Point to, engine::Color color, bool live) {
  const Point run = to - from;
  const std::int32_t steps = std::max({std::abs(run.x), std::abs(run.y), 1});
  const auto point = [&](std::int32_t i) {
    const auto sag = static_cast<std::int32_t>(std::int64_t{i} * (steps - i) / steps / 3);
    return diorama.to_view(along(from, to, i, steps) + Point{0, sag});
  };
  for (std::int32_t i = 0; i <= steps; ++i) {
    diorama.lay(engine::filled(Rect::at(point(i), {2, 2}).grown(1), colors::ink));
  }
  const auto travelled = static_cast<std::int32_t>(diorama.ticks() / 2 % tile_pixels);
  for (std::int32_t i = 0; i <= steps; ++i) {
    const bool spark = live && engine::floor_mod(i - travelled, tile_pixels) < 3;
    diorama.lay(engine::filled(Rect::at(point(i), {2, 2}), spark ? colors::cream : color));
  }
}

void add_cable(Diorama& diorama, const Switch& lever, engine::Color color) {
  const State& state = diorama.world.state;
  Point plug;
  if (const Relay* socket = socket_of(diorama.world, lever)) {
    plug = to_pixels(socket->area.centre());
  } else if (state.player.carried_cable == lever.id) {
    const Point feet = to_pixels(diorama.player_position());
    plug = feet + Point{6, -4};
    diorama.stand(diorama.quad("plug", plug), feet.y + 1);
  } else {
    return;
  }
  lay_cable(diorama, foot_of(lever.area) - Point{0, 4}, plug, color,
            state.switches.get(lever.id).on);
}

void add_switch(Diorama& diorama, const Switch& lever) {
  const SwitchState now = diorama.world.state.switches.get(lever.id);
  const Point foot = foot_of(lever.area);
  diorama.stand(diorama.still(sprite_named(diorama.atlas, lever.sprite.name()), now.on, foot),
                foot.y - footing);
  diorama.pick_out(foot);
  if (now.on) diorama.light("light.small", to_pixels(lever.area.centre()), colors::mint);
  if (now.on && lever.duration > 0) {
    Rect gauge = Rect::at(diorama.to_view(foot) + Point{-7, -21}, {14, 2});
    diorama.hang(engine::filled(gauge.grown(1), colors::ink));
    gauge.w = 1 + (gauge.w - 1) * std::min(now.ticks_left, lever.duration) / lever.duration;
    diorama.hang(engine::filled(gauge, colors::gold));
  }
}

void add_block(Diorama& diorama, const Object& block) {
  const Point foot = foot_of(block.area.moved(diorama.between_ticks([&](const World& at) {
    return block_area(at, block).low;
  }) - block.area.low));
  if (diorama.world.state.blocks.get(block.id).sunk) {
    diorama.lay(diorama.quad("block.sunk", foot));
  } else {
    diorama.stand(diorama.quad("block", foot), foot.y - footing);
    diorama.pick_out(foot);
  }
}

/// A door sinks into the floor, one copy of its sprite to each tile.
void add_door(Diorama& diorama, const Door& door) {
  const std::int32_t openness =
      std::clamp(diorama.world.state.doors.get(door.id).openness, 0, door_travel);
  const Point corner = to_pixels(door.area.low);
  const Point size = to_pixels(door.area.size());
  for_each_point(Rect{0, 0, size.x, size.y}.cells(tile_size), [&](Point cell) {
    const Point foot = corner + foot_of(area_of(cell));
    const engine::Quad shut = diorama.quad(door.sprite.name(), foot);
    const std::int32_t sunk = shut.target.h * openness / door_travel;
    const engine::Quad quad =
        engine::placed(shut.source.part({0, 0, shut.target.w, shut.target.h - sunk}),
                       shut.target.corner() + Point{0, sunk});
    if (!door.cut) diorama.lay(diorama.quad("door.sill", foot));
    diorama.stand(quad, foot.y - footing);
    if (openness < door_travel) diorama.pick_out(foot);
  });
}

/// A sprite with a light of the same name, "light.beacon.lit" for "beacon.lit", shines.
void add_fixture(Diorama& diorama, const Object& object, std::string_view sprite) {
  if (sprite.empty()) return;
  const Point foot = foot_of(object.area);
  diorama.stand(diorama.quad(sprite, foot), foot.y - footing);
  const std::string light = "light." + std::string(sprite);
  if (diorama.atlas.find(light)) diorama.light(light, foot, lamplight);
}

}  // namespace

void add_mechanisms(Diorama& diorama) {
  const World& world = diorama.world;
  const Level& level = world.level;
  const auto pressed = [&](const Relay& plate) { return world.state.plates.get(plate.id).pressed; };

  for_each_present(world, level.trapdoors, [&](const Object& it) { add_trapdoors(diorama, it); });
  for_each_present(world, level.plates,
                   [&](const Relay& plate) { add_traces(diorama, plate, pressed(plate)); });
  for_each_present(world, level.sockets, [&](const Relay& socket) {
    const Switch* lever = plugged_into(world, socket);
    add_traces(diorama, socket, lever && world.state.switches.get(lever->id).on);
  });
  for_each_present(world, level.platforms,
                   [&](const Platform& platform) { add_platform(diorama, platform); });
  for_each_present(world, level.plates,
                   [&](const Relay& plate) { add_relay(diorama, plate, pressed(plate)); });
  for_each_present(world, level.blocks, [&](const Object& block) { add_block(diorama, block); });
  for_each_present(world, level.doors, [&](const Door& door) { add_door(diorama, door); });
  std::size_t levers = 0;
  for_each_present(world, level.switches, [&](const Switch& lever) {
    add_cable(diorama, lever, cable_colors[levers++ % cable_colors.size()]);
    add_switch(diorama, lever);
  });
  for_each_present(world, level.sockets, [&](const Relay& socket) {
    add_relay(diorama, socket, plugged_into(world, socket) != nullptr);
  });
  for_each_present(world, level.bells,
                   [&](const Object& bell) { add_fixture(diorama, bell, "bell"); });
  for_each_present(world, level.signs,
                   [&](const Sign& sign) { add_fixture(diorama, sign, sign.sprite.name()); });
}

}  // namespace game
