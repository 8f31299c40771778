#include "game/view/world/diorama.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/view/colors.hpp"
#include "game/view/sprites.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Quad;

/// A longer move in one tick is a jump, which is not smoothed.
constexpr std::int32_t longest_stride = tile;
constexpr auto faint_light = engine::Color::rgb(0x584828);
constexpr std::uint8_t glimpse_alpha = 120;
constexpr std::array<Point, 4> jolts{{{2, -1}, {-1, 1}, {-2, -1}, {1, 1}}};

/// Keeps the view inside the level, or centres a level that is smaller.
std::int32_t framed(std::int32_t wanted, std::int32_t view_length, std::int32_t level_length) {
  const std::int32_t spare = level_length - view_length;
  return spare < 0 ? spare / 2 : std::clamp(wanted, 0, spare);
}

}  // namespace

Diorama::Diorama(const World& shown, const engine::Atlas& pictures, const ViewOptions& options)
    : world(shown), atlas(pictures), progress_(std::clamp(options.progress, 0.0F, 1.0F)) {
  if (options.previous && options.previous->player.level == world.state.player.level) {
    before_.emplace(World{world.content, *options.previous, world.level});
  } else {
    progress_ = 1;
  }
  camera_ = aim(options);
  list_.size = options.size;
  list_.background = colors::ink;
}

Vec Diorama::part_way(Vec from, Vec to) const {
  if (!Box::around(from, longest_stride).contains(to)) return to;
  const auto share = [&](std::int32_t whole) {
    return static_cast<std::int32_t>(std::lround(static_cast<float>(whole) * progress_));
  };
  return from + Vec{share(to.x - from.x), share(to.y - from.y)};
}

engine::Rect Diorama::aim(const ViewOptions& options) const {
  // Rounding the camera's distance from the player, and not its place, keeps the two from
  // stepping to their next pixels in different frames.
  const Vec player = player_position();
  const Vec target = between_ticks([](const World& at) { return at.state.scene.camera; });
  const Vec lead = (target - player) / pixel;
  const engine::Size size = options.size;
  const Point wanted = to_pixels(player) + Point{lead.x - size.w / 2, lead.y - size.h / 2};

  const engine::Size tiles = extent(world);
  Point corner{framed(wanted.x, size.w, tiles.w * tile_pixels),
               framed(wanted.y, size.h, tiles.h * tile_pixels)};
  const Scene& scene = world.state.scene;
  if (options.hud && scene.shake_ticks > 0 && world.state.reading.page == Page::none) {
    corner += jolts[static_cast<std::size_t>(scene.shake_ticks / 2) % jolts.size()];
  }
  return engine::Rect::at(corner, size);
}

Quad Diorama::quad(const engine::Sprite& sprite, std::uint64_t age, Point place,
                   const engine::Style& style) const {
  return engine::placed(sprite, age, to_view(place), style);
}

Quad Diorama::quad(std::string_view sprite, Point place, const engine::Style& style) const {
  return quad(sprite_named(atlas, sprite), ticks(), place, style);
}

Quad Diorama::still(const engine::Sprite& sprite, std::size_t frame, Point place) const {
  return engine::placed(frame_of(sprite, frame), to_view(place) - sprite.origin);
}

bool Diorama::in_view(const Quad& quad) const {
  return quad.target.overlaps(engine::Rect::at({}, camera_.size()));
}

void Diorama::lay(const Quad& quad) {
  if (in_view(quad)) list_.world.push_back(quad);
}

void Diorama::stand(const Quad& quad, std::int32_t foot, Presence presence) {
  if (in_view(quad)) standing_.push_back({quad, foot, presence});
}

void Diorama::hang(const Quad& quad) {
  if (in_view(quad)) hanging_.push_back(quad);
}

void Diorama::light(std::string_view sprite, Point place, engine::Color color) {
  // Each light flickers in its own time.
  const auto phase = static_cast<std::uint64_t>(place.x / tile_pixels) * 7;
  const Quad glow = quad(sprite_named(atlas, sprite), ticks() + phase, place, {.tint = color});
  if (in_view(glow)) list_.lights.push_back(glow);
}

void Diorama::pick_out(Point foot) {
  light("light.small", foot - Point{0, tile_pixels / 2}, faint_light);
}

engine::DrawList Diorama::take_frame() {
  std::ranges::stable_sort(standing_, {}, &Standing::foot);
  engine::Quads glimpses;
  for (const Standing& thing : standing_) {
    list_.world.push_back(thing.quad);
    if (thing.presence == Presence::vital) {
      engine::Color& tint = glimpses.emplace_back(thing.quad).style.tint;
      tint.a = engine::scale_channel(tint.a, glimpse_alpha);
    } else if (thing.presence == Presence::screen) {
      // Where the screen does not cover it, a glimpse falls on its own original and is not seen.
      for (const Quad& glimpse : glimpses) {
        if (glimpse.target.overlaps(thing.quad.target)) list_.world.push_back(glimpse);
      }
    }
  }
  list_.world.insert(list_.world.end(), hanging_.begin(), hanging_.end());
  return std::move(list_);
}

}  // namespace game
