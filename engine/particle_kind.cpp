#include "engine/particle_kind.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "engine/frame_clock.hpp"

namespace engine {
namespace {

constexpr double per_second = 1.0 / ticks_per_second;
constexpr double one_tick = per_second;
constexpr double longest_life = 10;
constexpr double longest_stream = 600;
constexpr double fastest = 2000;

/// A number, or [low, high], times `unit`.
Spread read_spread(const Toml& value, Toml::Range<double> range, double unit, Spread absent = {}) {
  if (!value) return absent;
  const std::vector<Toml> ends = value.is_array() ? value.tuple(2) : value.items();
  return {static_cast<float>(ends.front().number(range) * unit),
          static_cast<float>(ends.back().number(range) * unit)};
}

float read_amount(const Toml& value, Toml::Range<double> range, double unit) {
  return static_cast<float>(value.number_or(0, range) * unit);
}

std::int32_t read_ticks(const Toml& value, double absent, Toml::Range<double> seconds) {
  return static_cast<std::int32_t>(
      std::lround(value.number_or(absent, seconds) * ticks_per_second));
}

void read_flight(const Toml& table, ParticleKind& kind) {
  if (const Toml area = table["area"]) kind.area = area.point({0, max_particle_reach});
  kind.angle = read_spread(table["angle"], {-360, 360}, 1.0 / 360, {0, 1});
  kind.speed = read_spread(table["speed"], {0, fastest}, per_second);
  kind.drag = read_amount(table["drag"], {0, 100}, per_second);
  kind.height = read_amount(table["height"], {0, max_particle_reach}, 1);
  kind.rise = read_spread(table["rise"], {0, fastest}, per_second);
  kind.gravity = read_amount(table["gravity"], {-fastest, fastest}, per_second * per_second);
  kind.landing = table["landing"].choice_or(Landing::vanish,
                                            {{"vanish", Landing::vanish}, {"rest", Landing::rest}});
  kind.splash = table["splash"].text_or("");
}

void read_look(const Toml& table, ParticleKind& kind) {
  kind.sprite = table["sprite"].text_or("");
  const Spread size = read_spread(table["size"], {1, max_particle_size}, 1, {1, 1});
  kind.first_size = static_cast<std::int32_t>(size.low);
  kind.last_size = static_cast<std::int32_t>(size.high);
  const std::vector<Toml> colors = table["colors"].items();
  if (!colors.empty()) kind.colors.clear();
  for (const Toml& color : colors) kind.colors.push_back(color.color());
  kind.blend =
      table["blend"].choice_or(Blend::alpha, {{"alpha", Blend::alpha}, {"add", Blend::add}});
  kind.glows = table["glows"].boolean_or(false);
  kind.tail = table["tail"].choice_or(
      Tail::none, {{"path", Tail::path}, {"line", Tail::line}, {"smoke", Tail::smoke}});
  kind.tail_ticks = read_ticks(table["tail_time"], 0.1, {one_tick, 2});
  if (const Toml smoke = table["smoke"]) kind.smoke = smoke.color();
}

float highest(Spread spread) { return std::max(spread.low, spread.high); }

Rect reach_of(const ParticleKind& kind) {
  const float life = highest(kind.life);
  const float rise = highest(kind.rise);
  const float climb = kind.gravity > 0 ? std::min(life, rise / kind.gravity) : life;
  const float smoke =
      kind.tail == Tail::smoke ? smoke_rise * static_cast<float>(kind.tail_ticks) : 0;
  const auto top = static_cast<std::int32_t>(kind.height + rise * climb -
                                             kind.gravity * climb * climb / 2 + smoke);
  const auto far = static_cast<std::int32_t>(highest(kind.speed) * life / (1 + kind.drag * life));
  const Point half = kind.area + Point{far, far};
  const std::int32_t rounding = 2;
  return Rect{-half.x, -half.y - top, 2 * half.x, 2 * half.y + top}.grown(rounding);
}

}  // namespace

ParticleKind read_particle_kind(const Toml& table) {
  ParticleKind kind;
  kind.count = table["count"].integer({1, 1000});
  kind.duration = read_ticks(table["duration"], 0, {0, longest_stream});
  kind.life = read_spread(table["life"], {one_tick, longest_life}, ticks_per_second, {30, 30});
  read_flight(table, kind);
  read_look(table, kind);

  const std::int32_t afterwards = std::max(kind.tail == Tail::smoke ? kind.tail_ticks : 0,
                                           kind.splash.empty() ? 0 : splash_ticks);
  kind.span = kind.duration + static_cast<std::int32_t>(std::ceil(highest(kind.life))) + afterwards;
  kind.reach = reach_of(kind);
  if (-kind.reach.x > max_particle_reach || -kind.reach.y > max_particle_reach) {
    table.fail(std::format("'{}' flies further than {} pixels; lower its speed, rise or life",
                           table.key(), max_particle_reach));
  }
  return kind;
}

}  // namespace engine
