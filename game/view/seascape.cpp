#include "game/view/seascape.hpp"

#include <algorithm>

#include "game/state/random.hpp"
#include "game/view/motion.hpp"
#include "game/view/sprites.hpp"

namespace game {
namespace {

using engine::Point;

constexpr auto zenith = engine::Color::rgb(0x1f1a2e);
constexpr std::int32_t sea_depth = 56;
constexpr std::int32_t headland_inset = 56;
constexpr std::int32_t pixels_per_star = 700;
constexpr std::int32_t cloud_count = 5;
/// From the headland's origin, on the horizon, to the lamp.
constexpr Point lamp_offset{6, -65};
constexpr std::uint64_t beam_period = 720;

void repeat_across(const engine::Sprite& strip, std::uint64_t tick, std::int32_t y,
                   engine::DrawList& list) {
  for (std::int32_t x = 0; x < list.size.w; x += strip.frames[0].rect.w) {
    list.world.push_back(engine::placed(strip, tick, {x, y}));
  }
}

void add_stars(const engine::Sprite& star, std::uint64_t tick, engine::Size sky,
               engine::DrawList& list) {
  Random chance;
  for (std::int64_t i = 0; i < sky.area() / pixels_per_star; ++i) {
    const Point place{chance.below(sky.w), chance.below(sky.h)};
    const auto own_time = tick + static_cast<std::uint64_t>(chance.below(1000));
    const auto alpha = static_cast<std::uint8_t>(255 - 255 * place.y / sky.h);
    list.world.push_back(
        engine::placed(star, own_time, place, {.tint = engine::white.with_alpha(alpha)}));
  }
}

void add_clouds(const engine::Sprite& cloud, std::uint64_t tick, std::int32_t horizon,
                engine::DrawList& list) {
  const std::int32_t width = cloud.frames[0].rect.w;
  const auto lap = static_cast<std::uint64_t>(list.size.w) + width;
  for (std::int32_t i = 0; i < cloud_count; ++i) {
    const auto own = static_cast<std::uint64_t>(i);
    const auto x =
        static_cast<std::int32_t>((own * 2 * lap / cloud_count + tick / (50 - 6 * own)) % lap);
    list.world.push_back(engine::placed(frame_of(cloud, own), {x - width, horizon - 22 - 6 * i}));
  }
}

/// The beam shortens as it turns towards us or away.
void add_beam(const engine::Sprite& beam, std::uint64_t tick, Point lamp, engine::DrawList& list) {
  const engine::Region& picture = beam.frames[0];
  const std::int32_t reach = sway(tick + beam_period * 3 / 4, beam_period, picture.rect.w);
  list.world.push_back(
      {picture,
       {lamp.x + std::min(reach, 0), lamp.y - picture.rect.h / 2, std::abs(reach), picture.rect.h},
       {.tint = engine::Color::rgb(0xffd870).with_alpha(120),
        .blend = engine::Blend::add,
        .flip = {.horizontal = reach < 0}}});
}

}  // namespace

Point lamp_in_seascape(engine::Size size) {
  return Point{size.w - headland_inset, size.h - sea_depth} + lamp_offset;
}

engine::DrawList seascape(const engine::Atlas& atlas, engine::Size size, std::uint64_t tick,
                          bool lit) {
  const auto sprite = [&](std::string_view name) -> auto& { return sprite_named(atlas, name); };
  engine::DrawList list{.size = size, .background = zenith};
  const std::int32_t horizon = size.h - sea_depth;
  const Point lamp = lamp_in_seascape(size);

  repeat_across(sprite("seascape.sky"), tick, horizon, list);
  add_stars(sprite("seascape.star"), tick, {size.w, horizon - 20}, list);
  add_clouds(sprite("seascape.cloud"), tick, horizon, list);
  repeat_across(sprite("seascape.sea"), tick, horizon, list);
  list.world.push_back(engine::placed(sprite("seascape.village"), tick, {0, horizon}));
  if (lit) add_beam(sprite("seascape.beam"), tick, lamp, list);
  list.world.push_back(engine::placed(sprite("seascape.headland"), tick, lamp - lamp_offset));
  if (!lit) {
    list.world.push_back(engine::filled(engine::Rect::at(lamp, {}).grown(5), zenith));
    return list;
  }
  list.world.push_back(
      engine::placed(sprite("light.small"), tick, lamp,
                     {.tint = engine::Color::rgb(0x907030), .blend = engine::Blend::add}));
  return list;
}

}  // namespace game
