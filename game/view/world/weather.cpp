#include <array>

#include "game/state/random.hpp"
#include "game/view/colors.hpp"
#include "game/view/motion.hpp"
#include "game/view/sprites.hpp"
#include "game/view/tiling.hpp"
#include "game/view/world/daylight.hpp"
#include "game/view/world/parts.hpp"

namespace game {
namespace {

using engine::Point;

constexpr std::int32_t cloud_plot = 340;
constexpr std::int32_t butterfly_plot = 190;
constexpr std::int32_t firefly_plot = 72;
constexpr std::uint64_t ticks_per_pixel_of_wind = 9;
constexpr auto firefly_light = engine::Color::rgb(0xd8ff70);
constexpr std::array wing_colors{engine::white, colors::gold, colors::frost};

/// Visits one place, chosen by chance, in each square plot in or next to `area`, with a number
/// that is that plot's own.
void scatter(engine::Rect area, std::int32_t plot, auto&& visit) {
  for_each_point(area.cells({plot, plot}).grown(1), [&](Point cell) {
    Random chance{.seed = static_cast<std::uint64_t>(cell.x * 7919 + cell.y * 104729 + plot)};
    const Point place = cell * plot + Point{chance.below(plot), chance.below(plot)};
    visit(place, static_cast<std::uint64_t>(chance.below(1 << 16)));
  });
}

Point wander(std::uint64_t time, double reach) {
  return {sway(time, 610, reach) + sway(time, 170, reach / 5),
          sway(time, 430, reach / 2) + sway(time, 70, reach / 10)};
}

void add_day(Diorama& diorama, std::uint8_t daylight) {
  const Point wind{
      static_cast<std::int32_t>(diorama.ticks() / ticks_per_pixel_of_wind % (1U << 24)), 0};
  scatter(diorama.camera().moved(-wind), cloud_plot, [&](Point place, std::uint64_t own) {
    diorama.hang(
        diorama.quad("cloud.shadow", place + wind,
                     {.tint = engine::white.with_alpha(daylight / 4), .flip = {own % 2 == 0}}));
  });
  scatter(diorama.camera(), butterfly_plot, [&](Point place, std::uint64_t own) {
    const std::uint64_t time = diorama.ticks() + own;
    diorama.hang(
        diorama.quad(sprite_named(diorama.atlas, "butterfly"), time, place + wander(time, 36),
                     {.tint = wing_colors[own % wing_colors.size()].with_alpha(daylight)}));
  });
}

void add_night(Diorama& diorama, std::uint8_t dark) {
  scatter(diorama.camera(), firefly_plot, [&](Point home, std::uint64_t own) {
    const std::uint64_t time = diorama.ticks() + own;
    const Point place = home + wander(time / 2, 20);
    const std::uint8_t glow =
        engine::scale_channel(dark, std::clamp(140 + sway(time, 200, 220), 0, 255));
    diorama.hang(diorama.quad("firefly", place, {.tint = engine::white.with_alpha(glow)}));
    diorama.light("light.spark", place, firefly_light.with_alpha(glow));
  });
}

}  // namespace

void add_weather(Diorama& diorama) {
  if (!diorama.world.level.outdoors) return;
  const int dark = darkness(diorama.world.state.clock);
  if (dark < 128) {
    add_day(diorama, static_cast<std::uint8_t>(255 - 2 * dark));
  } else {
    add_night(diorama, static_cast<std::uint8_t>(2 * dark - 255));
  }
}

}  // namespace game
