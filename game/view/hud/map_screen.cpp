#include <algorithm>
#include <array>
#include <span>

#include "game/rules/dialogue.hpp"
#include "game/rules/person.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/book.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/tiling.hpp"
#include "game/wilds/chart.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Rect;

constexpr std::int32_t legend_width = 76;
constexpr std::int32_t destination_width = 52;
constexpr std::int32_t grid_pitch = 32;
constexpr std::int32_t largest_plan_scale = 6;

struct Legend {
  std::string_view sprite;
  std::string_view meaning;
};
constexpr Legend legend_you{"ui.you", "You"};
constexpr Legend legend_home{"ui.home", "Way home"};
constexpr Legend legend_goal{"ui.goal", "Trail's end"};
constexpr Legend legend_exit{"ui.open", "Way out"};
constexpr Legend legend_news{"ui.news", "News"};

/// A place that is off the page is marked at its edge.
void draw_marker(const Pen& pen, Rect area, const Legend& what, Point at) {
  const Rect inner = area.grown(-4);
  pen.mark(what.sprite, {std::max(inner.x, std::min(at.x, inner.right())),
                         std::max(inner.y, std::min(at.y, inner.bottom()))});
}

/// Faint lines through `origin`, so that they stay with the land.
void draw_grid(const Pen& pen, Rect area, Point origin) {
  const Point shift = origin - area.corner();
  const engine::Color faint = colors::sand.with_alpha(110);
  for (std::int32_t x = engine::floor_mod(shift.x, grid_pitch); x < area.w; x += grid_pitch) {
    pen.fill({area.x + x, area.y, 1, area.h}, faint);
  }
  for (std::int32_t y = engine::floor_mod(shift.y, grid_pitch); y < area.h; y += grid_pitch) {
    pen.fill({area.x, area.y + y, area.w, 1}, faint);
  }
}

void draw_chart(const Pen& pen, const State& state, Rect area) {
  const wilds::Chart chart{tile_at(state.player.position), area};
  draw_grid(pen, area, chart.to_view({}));
  engine::Quads country;
  chart.draw(wilds::Generator(state.wilds), state.explored, country);
  for (const engine::Quad& quad : country) pen.add(quad);
  draw_marker(pen, area, legend_home, chart.to_view(state.wilds.entrance));
  draw_marker(pen, area, legend_goal, chart.to_view(state.wilds.goal));
  draw_marker(pen, area, legend_you, chart.to_view(chart.centre));
}

engine::Color plan_color(const Level& level, Point cell) {
  const auto ground = [&](Point at) {
    return level.size.contains(at) ? level.ground[level.size.index(at)] : Ground::solid;
  };
  switch (ground(cell)) {
    case Ground::water: return colors::sky;
    case Ground::pit: return colors::dusk;
    case Ground::floor: return colors::cream;
    case Ground::solid: break;
  }
  return ground(cell + Point{0, 1}) == Ground::solid ? colors::sand : colors::leather;
}

/// Goes on the side of its exit that is away from the middle of the page.
void draw_destination(const Pen& pen, Rect area, std::string_view title, Point exit) {
  const Text text = pen.set(title, {.width = destination_width, .lines = 2, .centred = true});
  const std::int32_t left = exit.x < area.centre().x ? exit.x - 6 - text.size.w : exit.x + 7;
  const Point place{
      std::clamp(left, area.x + 1, area.right() - text.size.w - 1),
      std::clamp(exit.y - text.size.h / 2, area.y + 2, area.bottom() - text.size.h - 3)};
  pen.write_outlined(text, place, colors::cream);
}

/// A level's floor plan, as large as fits. One that is too big shows the part round the player.
void draw_plan(const Pen& pen, const World& world, Rect area) {
  const Level& level = world.level;
  const std::int32_t fit =
      std::min(area.w / std::max(level.size.w, 1), area.h / std::max(level.size.h, 1));
  const std::int32_t scale = std::clamp(fit, 1, largest_plan_scale);
  const Point origin = fit > 0
                           ? centred_in(area, {level.size.w * scale, level.size.h * scale}).corner()
                           : area.centre() - tile_at(world.state.player.position);
  const auto on_page = [&](Vec position) {
    return origin + engine::floor_div(to_pixels(position) * scale, tile_pixels);
  };

  pen.fill(area, colors::sand);
  for_each_point(Rect::at({}, level.size).clipped(area.moved(-origin)), [&](Point cell) {
    const engine::Color color = plan_color(level, cell);
    if (color != colors::sand) pen.fill(Rect::at(origin + cell * scale, {scale, scale}), color);
  });
  for_each_present(world, level.exits, [&](const Exit& exit) {
    const Point place = on_page(exit.area.centre());
    draw_marker(pen, area, legend_exit, place);
    draw_destination(pen, area, world.content.levels.at(exit.level).title, place);
  });
  for_each_present(world, level.people, [&](const Person& person) {
    if (is_marked(world, person))
      draw_marker(pen, area, legend_news, on_page(pose_of(world, person).position));
  });
  draw_marker(pen, area, legend_you, on_page(world.state.player.position));
}

void draw_legend(const Pen& pen, std::string_view title, std::span<const Legend> rows, Rect page) {
  pen.panel("panel.page", page);
  const Rect area = page.grown(-7);
  const Text heading = pen.set(title, {area.w, 3});
  pen.write(heading, area.corner(), colors::crimson);
  Point place = area.corner() + Point{0, heading.size.h + 4};
  pen.fill({place.x, place.y, area.w, 1}, colors::sand);
  place.y += 8;
  for (const Legend& row : rows) {
    pen.mark(row.sprite, place + Point{4, 3});
    pen.write(pen.set(row.meaning), place + Point{12, 0}, colors::sepia);
    place.y += line_height + 2;
  }
  pen.mark("ui.compass", {area.centre().x, area.bottom() - 14});
}

}  // namespace

void draw_map_screen(const Pen& pen, const World& world) {
  const Rect inside = open_book(pen, "{map} Close");
  const Rect page{inside.x, inside.y, inside.w - legend_width, inside.h};
  const Rect margin{page.right(), inside.y, legend_width, inside.h};
  pen.panel("panel.page", page);
  if (world.level.generated) {
    draw_chart(pen, world.state, page.grown(-4));
    draw_legend(pen, world.level.title, std::array{legend_you, legend_home, legend_goal}, margin);
  } else {
    draw_plan(pen, world, page.grown(-4));
    draw_legend(pen, world.level.title, std::array{legend_you, legend_exit, legend_news}, margin);
  }
}

}  // namespace game
