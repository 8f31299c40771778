#include "game/wilds/recipe.hpp"

#include <algorithm>

#include "engine/scramble.hpp"
#include "game/wilds/generator.hpp"

namespace game::wilds {
namespace {

using engine::Point;

constexpr int sites_tried = 96;
constexpr std::int32_t trail_width = 46;
constexpr std::int32_t trail_drift = 14;
constexpr std::int32_t search_radius = 200;

/// Highest for a trail that starts on grass, stays in the lowland and sees varied country.
int charm(const Generator& land, Point entrance, Point goal) {
  constexpr int samples = 8;
  constexpr Point aside{0, 9};
  int score = land.natural_terrain(entrance) == Terrain::grass ? 4 : 0;
  unsigned seen = 0;
  for (int i = 0; i <= samples; ++i) {
    const Point place = entrance + engine::floor_div((goal - entrance) * i, samples);
    const Terrain underfoot = land.natural_terrain(place);
    if (underfoot == Terrain::sea || underfoot == Terrain::mountain) score -= 4;
    for (const Point near : {place - aside, place, place + aside}) {
      const unsigned kind = 1U << static_cast<unsigned>(land.natural_terrain(near));
      if ((seen & kind) == 0) ++score;
      seen |= kind;
    }
  }
  return score;
}

}  // namespace

Recipe make_recipe(std::string_view name, const Climate& climate) {
  Recipe recipe{std::string(name), climate, {}, {}};
  const Generator land(recipe);
  const std::int32_t radius = std::min(search_radius, climate.size / 5);
  int best = 0;
  for (int site = 0; site < sites_tried; ++site) {
    const auto within = [&](int field, std::int32_t limit) {
      const std::uint64_t chance = engine::scramble(engine::scramble(land.seed(), site), field);
      return static_cast<std::int32_t>(chance % (2 * limit + 1)) - limit;
    };
    const Point entrance{(climate.size - trail_width) / 2 + within(0, radius),
                         climate.size / 2 + within(1, radius)};
    const Point goal = entrance + Point{trail_width, within(2, trail_drift)};
    const int score = charm(land, entrance, goal);
    if (site > 0 && score <= best) continue;
    best = score;
    recipe.entrance = entrance;
    recipe.goal = goal;
  }
  return recipe;
}

bool is_valid(const Recipe& recipe) {
  const Climate& climate = recipe.climate;
  const auto [least, most] = std::minmax(
      {climate.sea_level, climate.mountains, climate.forests, climate.deserts, climate.ice});
  const engine::Size world{climate.size, climate.size};
  return least >= 0 && most <= 100 && climate.size >= smallest_world &&
         climate.size <= largest_world && world.contains(recipe.entrance) &&
         world.contains(recipe.goal);
}

}  // namespace game::wilds
