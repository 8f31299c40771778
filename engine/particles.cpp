#include "engine/particles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/scramble.hpp"

namespace engine {
namespace {

using particles::Launcher;
using particles::nearest_pixel;

constexpr float ticks_between_puffs = 3;
constexpr int path_tail_copies = 4;
constexpr int largest_puff = 3;

float pick(Spread spread, float fraction) {
  return spread.low + (spread.high - spread.low) * fraction;
}

Color color_along(const std::vector<Color>& colors, float fraction) {
  const float place = fraction * static_cast<float>(colors.size() - 1);
  const auto before = static_cast<std::size_t>(place);
  return mix(colors[before], colors[std::min(before + 1, colors.size() - 1)],
             static_cast<int>((place - static_cast<float>(before)) * 255));
}

Color faded(Color color, float strength) {
  return color.with_alpha(static_cast<std::uint8_t>(static_cast<float>(color.a) * strength));
}

Quad square(int side, const Style& style) {
  return {.target = {-side / 2, -side / 2, side, side}, .style = style};
}

Quad sprite_stage(const Sprite& sprite, float fraction, const Style& style) {
  const auto frame = static_cast<std::size_t>(fraction * static_cast<float>(sprite.frames.size()));
  return placed(sprite.frames[frame], -sprite.origin, style);
}

}  // namespace

struct ParticleBrush::Canvas {
  Point in_world;
  Point in_view;
  const WaterTest& is_water;
  Quads& out;

  Quad& stamp(const Quad& shape, Point offset) const {
    Quad& quad = out.emplace_back(shape);
    quad.target.x = shape.target.x + in_view.x + offset.x;
    quad.target.y = shape.target.y + in_view.y + offset.y;
    return quad;
  }
};

ParticleBrush::ParticleBrush(const ParticleKind& kind, const Atlas& atlas)
    : kind_(kind), splash_(atlas.find(kind.splash)) {
  const Sprite* sprite = atlas.find(kind.sprite);
  const Spread sizes{static_cast<float>(kind.first_size), static_cast<float>(kind.last_size)};
  for (std::size_t stage = 0; stage < life_stages; ++stage) {
    const float fraction = static_cast<float>(stage) / life_stages;
    const Style style{.tint = color_along(kind.colors, fraction), .blend = kind.blend};
    looks_[stage] = sprite != nullptr
                        ? sprite_stage(*sprite, fraction, style)
                        : square(static_cast<int>(std::lround(pick(sizes, fraction))), style);
  }
}

inline const Quad& ParticleBrush::look(const Flight& flight, float age) const {
  const auto stage = static_cast<int>(age / flight.life * life_stages);
  return looks_[std::min<std::size_t>(stage, life_stages - 1)];
}

void ParticleBrush::draw_particle(const Flight& flight, float age, const Canvas& canvas) const {
  if (kind_.tail == Tail::smoke) draw_smoke(flight, age, canvas);
  if (flight.altitude(age) < 0) {
    draw_landed(flight, age, canvas);
  } else if (age < flight.life) {
    if (kind_.tail == Tail::path || kind_.tail == Tail::line) draw_tail(flight, age, canvas);
    canvas.stamp(look(flight, age), flight.at(age));
  }
}

void ParticleBrush::draw(const Emission& emission, Point camera, const WaterTest& is_water,
                         Quads& out) const {
  if (emission.age < 0 || (emission.age >= kind_.span && !emission.endless)) return;
  const Canvas canvas{emission.place, emission.place - camera, is_water, out};
  const std::uint64_t seed = scramble(emission.seed, 0);
  const std::int64_t count = kind_.count;
  // Each of `count` places is taken by a new particle once the last has left no trace.
  const std::int64_t period = kind_.span - kind_.duration;
  if (kind_.duration == 0) {
    const std::int64_t age = emission.age % period;
    draw_burst(scramble(seed, emission.age - age), static_cast<float>(age) + emission.fraction,
               canvas);
    return;
  }
  const Launcher launcher(kind_);
  for (std::int64_t index = 0; index < count; ++index) {
    const std::int64_t first_born = index * period / count;
    if (first_born > emission.age) break;
    const std::int64_t age = (emission.age - first_born) % period;
    const std::int64_t born = emission.age - age;
    if (born > kind_.duration && !emission.endless) continue;
    draw_particle(launcher.launch(scramble(seed, born * count + index)),
                  static_cast<float>(age) + emission.fraction, canvas);
  }
}

/// Where nearly all the time goes, so a plain particle in the air takes no call.
void ParticleBrush::draw_burst(std::uint64_t seed, float age, const Canvas& canvas) const {
  const Launcher launcher(kind_);
  const bool is_plain = kind_.tail == Tail::none;
  for (std::int32_t index = 0, count = kind_.count; index < count; ++index) {
    const std::uint64_t chance = scramble(seed, index);
    const Flight flight = launcher.launch(chance);
    if (is_plain && flight.altitude(age) >= 0 && age < flight.life) {
      canvas.stamp(look(flight, age), flight.at(age));
    } else {
      draw_particle(launcher.launch(chance), age, canvas);
    }
  }
}

void ParticleBrush::draw_landed(const Flight& flight, float age, const Canvas& canvas) const {
  const float landed = flight.landing();
  if (landed >= flight.life) return;
  const Point spot = flight.at(landed);
  if (canvas.is_water && canvas.is_water(canvas.in_world + spot)) {
    const float progress = std::max(0.0F, age - landed) / splash_ticks;
    if (splash_ != nullptr && progress < 1)
      canvas.stamp(sprite_stage(*splash_, progress, {}), spot);
  } else if (kind_.landing == Landing::rest && age < flight.life) {
    canvas.stamp(look(flight, age), spot);
  }
}

void ParticleBrush::draw_tail(const Flight& flight, float age, const Canvas& canvas) const {
  const float length = std::min(age, static_cast<float>(kind_.tail_ticks));
  const Quad& head = look(flight, age);
  if (kind_.tail == Tail::path) {
    for (int copy = path_tail_copies; copy > 0; --copy) {
      const float back = static_cast<float>(copy) / (path_tail_copies + 1);
      canvas.stamp(head, flight.at(age - length * back)).style.tint =
          faded(head.style.tint, 1 - back);
    }
    return;
  }
  const Point end = flight.at(age - length);
  const Point along = flight.at(age) - end;
  const auto pixels = static_cast<int>(std::hypot(along.x, along.y));
  if (pixels == 0) return;
  const auto degrees = static_cast<float>(std::atan2(along.y, along.x) * 180 / std::numbers::pi);
  const Style style{.tint = faded(head.style.tint, 0.6F), .blend = kind_.blend, .degrees = degrees};
  canvas.stamp({.target = {-pixels / 2, 0, pixels, 1}, .style = style}, end + floor_div(along, 2));
}

void ParticleBrush::draw_smoke(const Flight& flight, float age, const Canvas& canvas) const {
  const auto lasts = static_cast<float>(kind_.tail_ticks);
  const auto newest = static_cast<int>(std::min(age, flight.landing()) / ticks_between_puffs);
  for (int puff = newest; puff > 0; --puff) {
    const float left_at = static_cast<float>(puff) * ticks_between_puffs;
    const float spent = (age - left_at) / lasts;
    if (spent >= 1) break;
    canvas.stamp(
        square(1 + static_cast<int>(spent * largest_puff), {faded(kind_.smoke, 1 - spent)}),
        flight.at(left_at) + nearest_pixel(0, -smoke_rise * (age - left_at)));
  }
}

}  // namespace engine
