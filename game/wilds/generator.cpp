#include "game/wilds/generator.hpp"

#include <algorithm>
#include <cstdlib>

#include <xxhash.h>

#include "engine/scramble.hpp"
#include "game/wilds/noise.hpp"

namespace game::wilds {
namespace {

using engine::Point;

// Each field varies over about two to this power of tiles.
constexpr int height_scale = 7;
constexpr int warmth_scale = 7;
constexpr int damp_scale = 5;
constexpr int thicket_scale = 2;
constexpr int bend_scale = 3;

constexpr std::int32_t beach_height = 900;
constexpr std::int32_t foothill_height = 1100;
/// The land sinks over this many tiles at the world's edge, and the last few are always sea.
constexpr std::int32_t ocean_width = 40;
constexpr std::int32_t open_sea_width = 4;
/// Near the trail, sea and mountains are pushed back by this much height for each tile.
constexpr std::int32_t bank_slope = 700;
constexpr std::int32_t widest_bend = 7;
constexpr std::int32_t far_from_trail = 64;

/// In each thousand tiles.
struct Density {
  std::uint32_t trees;
  std::uint32_t rocks;
  std::uint32_t plants;
};

Density density_on(Terrain terrain) {
  switch (terrain) {
    case Terrain::beach: return {12, 8, 40};
    case Terrain::grass: return {18, 8, 110};
    case Terrain::forest: return {230, 6, 110};
    case Terrain::desert: return {20, 16, 30};
    case Terrain::ice: return {50, 18, 20};
    case Terrain::highland: return {20, 90, 40};
    default: return {0, 0, 0};
  }
}

std::int32_t king_moves(Point a, Point b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

}  // namespace

Generator::Generator(const Recipe& recipe)
    : seed_(XXH64(recipe.name.data(), recipe.name.size(), 0)),
      size_(recipe.climate.size),
      entrance_(recipe.entrance),
      goal_(recipe.goal),
      shore_(rough_level(recipe.climate.sea_level)),
      peaks_(rough_level(100 - recipe.climate.mountains * (100 - recipe.climate.sea_level) / 100)),
      frost_(rough_level(recipe.climate.ice)),
      drought_(rough_level(100 - recipe.climate.deserts)),
      woodland_(rough_level(100 - recipe.climate.forests)) {
  peaks_ = std::max(peaks_, shore_ + 2 * beach_height + foothill_height);
  foothills_ = peaks_ - foothill_height;
}

std::uint64_t Generator::seed_of(Field field) const {
  return engine::scramble(~seed_, static_cast<std::uint64_t>(field));
}

std::int32_t Generator::height(Point place) const {
  const std::int32_t inland =
      std::min({place.x, place.y, size_ - 1 - place.x, size_ - 1 - place.y});
  if (inland < open_sea_width) return -noise_range;
  const std::int32_t offshore = std::max(0, ocean_width - inland);
  return rough_noise(seed_of(Field::height), place, height_scale) -
         noise_range / ocean_width * offshore * offshore / ocean_width;
}

Terrain Generator::terrain(Point place, std::int32_t level) const {
  if (level < shore_) return Terrain::sea;
  if (level >= peaks_) return Terrain::mountain;
  if (level >= foothills_) return Terrain::highland;
  const std::int32_t warmth = rough_noise(seed_of(Field::warmth), place, warmth_scale);
  if (warmth < frost_) return Terrain::ice;
  if (warmth >= drought_) return Terrain::desert;
  if (level < shore_ + beach_height) return Terrain::beach;
  return rough_noise(seed_of(Field::damp), place, damp_scale) >= woodland_ ? Terrain::forest
                                                                           : Terrain::grass;
}

Terrain Generator::natural_terrain(Point place) const { return terrain(place, height(place)); }

Feature Generator::scatter(Point place, Terrain underfoot, std::uint64_t chance) const {
  const Density density = density_on(underfoot);
  const auto roll = static_cast<std::uint32_t>((chance >> 8) % 1000);
  if (roll >= 2 * density.trees + density.rocks + density.plants) return Feature::none;
  if (roll < density.rocks) return Feature::rock;
  if (roll < density.rocks + density.plants) return Feature::plant;
  // Trees gather in thickets, with glades between them.
  const auto thickness =
      static_cast<std::uint32_t>(smooth_noise(seed_of(Field::thicket), place, thicket_scale));
  return roll - density.rocks - density.plants < 2 * density.trees * thickness / noise_range
             ? Feature::tree
             : Feature::none;
}

/// The trail runs east from the entrance, and winds least at its two ends.
std::int32_t Generator::trail_row(std::int32_t column) const {
  const std::int32_t length = std::max(1, goal_.x - entrance_.x);
  const std::int32_t along = std::clamp(column - entrance_.x, 0, length);
  const std::int32_t freedom = std::min({along / 2, (length - along) / 2, widest_bend});
  const std::int32_t wander = smooth_noise(seed_of(Field::trail), {column, 0}, bend_scale);
  return entrance_.y + (goal_.y - entrance_.y) * along / length +
         (wander - noise_range / 2) * freedom / noise_range;
}

Point Generator::trail_edge(std::int32_t column) const {
  return {column, std::min(trail_row(column), trail_row(column + 1))};
}

/// 0 on the trail. Each of its columns overlaps the next by two tiles, so it is never broken.
std::int32_t Generator::distance_to_trail(Point place) const {
  const std::int32_t column = std::max(entrance_.x, std::min(place.x, goal_.x));
  const std::int32_t across = std::abs(place.x - column);
  if (across >= far_from_trail) return far_from_trail;
  const std::int32_t here = trail_row(column);
  const std::int32_t next = trail_row(column + 1);
  const std::int32_t aside =
      std::max({0, std::min(here, next) - place.y, place.y - std::max(here, next) - 1});
  return std::min(far_from_trail, std::max(across, aside) + std::min(across, aside) / 2);
}

std::int32_t Generator::distance_to_clearing(Point place) const {
  return std::max(
      0, std::min(king_moves(place, entrance_), king_moves(place, goal_)) - clearing_radius);
}

std::optional<Landmark> Generator::landmark_near(Point place) const {
  const Landmark site = Landmark::site_near(seed_of(Field::landmarks), place);
  constexpr std::int32_t r = Landmark::radius;
  if (distance_to_trail(site.centre) <= 2 * r || distance_to_clearing(site.centre) <= r) {
    return std::nullopt;
  }
  for (const Point corner : {Point{0, 0}, Point{-r, -r}, Point{r, -r}, Point{-r, r}, Point{r, r}}) {
    const std::int32_t level = height(site.centre + corner);
    if (level < shore_ + beach_height || level >= foothills_) return std::nullopt;
  }
  return site;
}

Ground Generator::at(Point place) const {
  if (!engine::Size{size_, size_}.contains(place)) return {};
  const std::uint64_t chance = chance_at(seed_of(Field::scatter), place);
  const auto variety = static_cast<std::uint8_t>(chance);
  const std::int32_t from_trail = distance_to_trail(place);
  const std::int32_t from_clearing = distance_to_clearing(place);
  const bool is_trodden = std::min(king_moves(place, entrance_), king_moves(place, goal_)) <= 1;
  if (from_trail == 0 || is_trodden) return {Terrain::trail, Feature::none, variety};

  std::int32_t level = height(place);
  if (const std::int32_t away = std::min(from_trail, from_clearing); away < far_from_trail) {
    const std::int32_t leeway = away * away * bank_slope / 4;
    level = std::clamp(level, shore_ + beach_height - leeway, foothills_ + leeway);
  }
  const Terrain underfoot = terrain(place, level);
  Ground ground{underfoot, scatter(place, underfoot, chance), variety};
  if ((from_trail <= 1 || from_clearing == 0) && ground.is_solid()) ground.feature = Feature::none;

  // Whether a plot has room takes longer to find out than whether a tile is on its site.
  const auto built = Landmark::site_near(seed_of(Field::landmarks), place).build(place, ground);
  return built && from_trail > 1 && !ground.is_water() && landmark_near(place) ? *built : ground;
}

}  // namespace game::wilds
