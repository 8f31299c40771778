#include "engine/particles.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

#include "engine/scramble.hpp"

namespace engine {
namespace {

constexpr int directions = 1024;
constexpr float ticks_between_puffs = 3;
constexpr int path_tail_copies = 4;
constexpr int largest_puff = 3;

const std::array<std::complex<float>, directions> compass = []() noexcept {
  std::array<std::complex<float>, directions> table;
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i] = std::polar(1.0F, 2 * std::numbers::pi_v<float> * static_cast<float>(i) / directions);
  }
  return table;
}();

/// A fraction in [0, 1) from the `field`th group of ten bits.
float chance_field(std::uint64_t chance, int field) {
  return static_cast<float>(static_cast<int>(chance >> (10 * field)) & 1023) / 1024;
}

float pick(Spread spread, float fraction) {
  return spread.low + (spread.high - spread.low) * fraction;
}

/// The nearest pixel, for an offset that is within a kind's reach.
Point nearest_pixel(float x, float y) {
  constexpr int bias = 4 * max_particle_reach;
  return {static_cast<int>(x + (bias + 0.5F)) - bias, static_cast<int>(y + (bias + 0.5F)) - bias};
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

/// One particle's path, measured from its emitter.
struct ParticleBrush::Flight {
  std::complex<float> start;
  std::complex<float> velocity;
  float drag;
  float height;
  float rise;
  float gravity;
  float life;

  float altitude(float age) const { return height + (rise - gravity * age / 2) * age; }

  Point at(float age) const {
    const std::complex<float> ground = start + velocity * (age / (1 + drag * age));
    return nearest_pixel(ground.real(), ground.imag() - altitude(age));
  }

  /// The age at which it meets the ground, or its life if it never does.
  float landing() const {
    if (gravity <= 0) return life;
    return std::min(life, (rise + std::sqrt(rise * rise + 2 * gravity * height)) / gravity);
  }
};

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

inline ParticleBrush::Flight ParticleBrush::launch(std::uint64_t chance) const {
  const float turns = pick(kind_.angle, chance_field(chance, 0));
  const auto heading = compass[static_cast<int>(turns * directions) & (directions - 1)];
  const float speed = pick(kind_.speed, chance_field(chance, 1));
  return {.start = {static_cast<float>(kind_.area.x) * (2 * chance_field(chance, 2) - 1),
                    static_cast<float>(kind_.area.y) * (2 * chance_field(chance, 3) - 1)},
          .velocity = heading * speed,
          .drag = kind_.drag,
          .height = kind_.height,
          .rise = pick(kind_.rise, chance_field(chance, 4)),
          .gravity = kind_.gravity,
          .life = pick(kind_.life, chance_field(chance, 5))};
}

inline const Quad& ParticleBrush::look(const Flight& flight, float age) const {
  const auto stage = static_cast<int>(age / flight.life * life_stages);
  return looks_[std::min<std::size_t>(stage, life_stages - 1)];
}

inline void ParticleBrush::draw_particle(const Flight& flight, float age,
                                         const Canvas& canvas) const {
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

  // Each of `count` places in a stream is taken by a new particle once the last has left no trace.
  const std::int64_t period = kind_.span - kind_.duration;
  const bool is_stream = kind_.duration > 0;
  for (std::int64_t index = 0; index < kind_.count; ++index) {
    std::int64_t born = is_stream ? index * period / kind_.count : 0;
    if (born > emission.age) break;
    if (is_stream || emission.endless) born += (emission.age - born) / period * period;
    if (born > kind_.duration && !emission.endless) continue;
    const float age = static_cast<float>(emission.age - born) + emission.fraction;
    draw_particle(launch(scramble(seed, born * kind_.count + index)), age, canvas);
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
