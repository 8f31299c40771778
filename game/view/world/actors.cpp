#include <algorithm>

#include "game/rules/echo.hpp"
#include "game/rules/enemy.hpp"
#include "game/rules/person.hpp"
#include "game/rules/player.hpp"
#include "game/view/colors.hpp"
#include "game/view/motion.hpp"
#include "game/view/sprites.hpp"
#include "game/view/world/parts.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Quad;

constexpr Point shadow_offset{0, 2};
constexpr Point shot_height{0, -6};
constexpr Point overhead{0, -29};
constexpr auto lantern = engine::Color::rgb(0x705020);
constexpr auto player_light = engine::Color::rgb(0x987434);
constexpr auto echo_shine = engine::Color::rgb(0x4890ff);
constexpr std::int32_t ticks_between_footprints = 7;
constexpr Tick echo_fade_ticks = 40;
constexpr std::int32_t flash_ticks_each = 3;

struct Figure {
  std::string_view name;
  std::string_view pose;
  Facing facing = Facing::down;
  std::uint64_t age = 0;  ///< Of the pose.
};

std::string_view side_of(Facing facing) {
  return facing == Facing::down ? "down" : facing == Facing::up ? "up" : "side";
}

Quad figure_quad(const Diorama& diorama, const Figure& figure, Point feet) {
  const engine::Sprite& sprite =
      pose_sprite(diorama.atlas, figure.name, figure.pose, side_of(figure.facing));
  return diorama.quad(sprite, figure.age, feet,
                      {.flip = {.horizontal = figure.facing == Facing::left}});
}

/// Adds a figure to itself until it is nearly white.
void flash(Diorama& diorama, Quad quad, std::int32_t foot) {
  quad.style.blend = engine::Blend::add;
  for (int pass = 0; pass < 3; ++pass) diorama.stand(quad, foot);
}

std::string_view pose_for(Action action) {
  switch (action) {
    case Action::walk: return "walk";
    case Action::push: return "push";
    case Action::swing: return "swing";
    case Action::shoot: return "shoot";
    case Action::faint: return "faint";
    case Action::cheer:
    case Action::fall: return "cheer";
    default: return "stand";
  }
}

/// Shrinks into the dark as the fall goes on.
Quad falling(Quad quad, std::int32_t ticks) {
  constexpr std::int32_t whole = duration_of(Action::fall);
  const std::int32_t left = std::clamp(whole - ticks, 0, whole);
  const engine::Size size{quad.target.w * left / whole, quad.target.h * left / whole};
  quad.target =
      engine::Rect::at({quad.target.centre().x - size.w / 2, quad.target.bottom() - size.h}, size);
  quad.style.tint = engine::mix(colors::slate, engine::white, 255 * left / whole);
  return quad;
}

/// `ticks` is the age of an action that takes its time.
Quad player_quad(const Diorama& diorama, Action action, std::int32_t ticks, Facing facing,
                 Point feet) {
  const bool timed = duration_of(action) > 0;
  const Quad quad = figure_quad(diorama,
                                {"player", pose_for(action), facing,
                                 timed ? static_cast<std::uint64_t>(ticks) : diorama.ticks()},
                                feet);
  return action == Action::fall ? falling(quad, ticks) : quad;
}

/// A shimmering double of the player, with the way that it has yet to go. At rest it cheers when
/// they do.
void add_echo(Diorama& diorama, const Echo& echo) {
  for (const Vec position : way_ahead(diorama.world, echo, ticks_between_footprints)) {
    const auto print = engine::Rect::at(diorama.to_view(to_pixels(position)), {}).grown(1);
    diorama.lay(engine::filled(print.grown(1), echo_shine.with_alpha(150)));
    diorama.lay(engine::filled(print, colors::frost));
  }
  const auto pose = pose_of(diorama.world, echo);
  if (!pose) return;
  const Point feet = to_pixels(diorama.between_ticks(
      [&](const World& at) { return pose_of(at, echo).value_or(*pose).position; }));
  const Stride& stride = pose->stride;
  const bool joins_in = pose->idle_ticks > 0 && diorama.world.state.player.action == Action::cheer;
  const Tick left = pose->on_plate ? echo_fade_ticks : echo_lingering_ticks - pose->idle_ticks;
  const auto strength = static_cast<int>(255 * std::min(left, echo_fade_ticks) / echo_fade_ticks);

  Quad quad = player_quad(diorama, joins_in ? Action::cheer : stride.action, stride.action_ticks,
                          stride.facing, feet);
  quad.style.tint = colors::sky.with_alpha(engine::scale_channel(190, strength));
  diorama.stand(quad, feet.y - 1);
  quad.style.blend = engine::Blend::add;
  quad.style.tint =
      echo_shine.with_alpha(engine::scale_channel(200 + sway(diorama.ticks(), 60, 50), strength));
  diorama.stand(quad, feet.y - 1);
  diorama.stand(quad, feet.y - 1);
  diorama.light("light.small", feet + shot_height,
                colors::sky.with_alpha(static_cast<std::uint8_t>(strength)));
}

void add_prize(Diorama& diorama, Point feet) {
  const Item* item = diorama.world.content.items.find(diorama.world.state.player.shown_item);
  if (!item) return;
  diorama.hang(diorama.quad(item->sprite.name(), feet + overhead));
  for (const std::int32_t side : {-1, 1}) {
    diorama.hang(diorama.quad("sparkle", feet + overhead + Point{11 * side, 3 * side}));
  }
  diorama.light("light.small", feet + overhead, engine::white);
}

void add_player(Diorama& diorama) {
  const Player& player = diorama.world.state.player;
  const Point feet = to_pixels(diorama.player_position());
  Quad quad = player_quad(diorama, player.action, player.action_ticks, player.facing, feet);
  diorama.light("light.player", feet, player_light);
  if (player.action == Action::fall) {
    diorama.lay(quad);
    return;
  }
  if (player.action == Action::hurt) {
    quad.style.tint = colors::ember;
  } else if (player.action != Action::faint && player.shielded_ticks / 5 % 2 == 1) {
    quad.style.tint.a = 110;
  }
  diorama.lay(diorama.quad("shadow", feet + shadow_offset));
  diorama.stand(quad, feet.y, Presence::vital);
  if (player.action == Action::cheer) add_prize(diorama, feet);
}

void add_person(Diorama& diorama, const Person& person) {
  const Npc* npc = diorama.world.content.npcs.find(person.npc);
  if (!npc) return;
  const Pose pose = pose_of(diorama.world, person);
  const Point feet = to_pixels(
      diorama.between_ticks([&](const World& at) { return pose_of(at, person).position; }));
  const auto own_time = diorama.ticks() + static_cast<std::uint64_t>(person.area.low.x / 7);
  diorama.lay(diorama.quad("shadow", feet + shadow_offset));
  diorama.stand(
      figure_quad(diorama,
                  {npc->sprite.name(), pose.walking ? "walk" : "stand", pose.facing, own_time},
                  feet),
      feet.y, Presence::vital);
  diorama.light("light.small", feet + shot_height, lantern);
}

std::string_view pose_for(const EnemyState& enemy) {
  if (enemy.mood == Mood::wind_up) return "wind_up";
  if (enemy.mood == Mood::dazed) return "dazed";
  return enemy.velocity == Vec{} ? "stand" : "walk";
}

void circle_stars(Diorama& diorama, Point centre) {
  constexpr std::uint64_t period = 48;
  for (std::uint64_t star = 0; star < 3; ++star) {
    const std::uint64_t time = diorama.ticks() + star * period / 3;
    const Point offset{sway(time, period, 8), sway(time + period / 4, period, 2)};
    diorama.hang(diorama.still(sprite_named(diorama.atlas, "sparkle"), 1, centre + offset));
  }
}

void add_enemy(Diorama& diorama, const Enemy& enemy) {
  if (enemy.respawn_ticks > 0) diorama.lay(diorama.quad("nest", to_pixels(enemy.area.centre())));
  if (!alive(diorama.world, enemy)) return;
  const Foe foe = foe_of(diorama.world, enemy);
  const Point ground = to_pixels(
      diorama.between_ticks([&](const World& at) { return foe_of(at, enemy).position(); }));
  const bool hovers = foe.flies() && foe.self.mood != Mood::dazed;
  const Point feet =
      ground + Point{foe.self.mood == Mood::wind_up ? sway(diorama.ticks(), 6, 1) : 0,
                     (hovers ? sway(diorama.ticks(), 70, 2) : 0) - height_of(foe) / pixel};
  const Quad quad = figure_quad(
      diorama, {foe.species.sprite.name(), pose_for(foe.self), foe.self.facing, diorama.ticks()},
      feet);
  const bool boss = foe.species.behaviour == Behaviour::boss;

  diorama.lay(diorama.quad(boss ? "shadow.wide" : "shadow", ground + shadow_offset));
  diorama.stand(quad, ground.y, Presence::vital);
  if (foe.self.flash_ticks > 0 && foe.self.flash_ticks / flash_ticks_each % 3 != 1)
    flash(diorama, quad, ground.y);
  if (foe.self.mood == Mood::dazed) circle_stars(diorama, {feet.x, feet.y - quad.target.h * 3 / 4});
  diorama.light(boss ? "light.lamp" : "light.small", feet + shot_height,
                foe.flies() ? colors::lilac : lantern);
}

void add_shot(Diorama& diorama, const Shot& shot) {
  const bool moving =
      diorama.world.state.reading.page == Page::none && diorama.world.state.scene.freeze_ticks == 0;
  const Point ground = to_pixels(
      moving ? diorama.part_way(shot.position - shot.velocity, shot.position) : shot.position);
  const bool spark = shot.kind == ShotKind::spark;
  diorama.lay(diorama.quad("shadow.small", ground));
  diorama.stand(diorama.quad(spark ? "shot.spark" : "shot.pebble", ground + shot_height), ground.y,
                Presence::vital);
  if (spark) diorama.light("light.small", ground + shot_height, colors::lilac);
}

}  // namespace

void add_actors(Diorama& diorama) {
  const World& world = diorama.world;
  for_each_present(world, world.level.people,
                   [&](const Person& person) { add_person(diorama, person); });
  for_each_present(world, world.level.enemies,
                   [&](const Enemy& enemy) { add_enemy(diorama, enemy); });
  for (const Shot& shot : world.state.scene.shots) add_shot(diorama, shot);
  for (const auto& entry : world.state.echoes.sorted()) add_echo(diorama, *entry.second);
  add_player(diorama);
}

}  // namespace game
