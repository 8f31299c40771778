#include <algorithm>
#include <array>
#include <string>

#include "game/view/sprites.hpp"
#include "game/view/tiling.hpp"
#include "game/view/world/daylight.hpp"
#include "game/view/world/parts.hpp"
#include "game/wilds/changes.hpp"
#include "game/wilds/zones.hpp"

namespace game {
namespace {

using engine::Point;
using wilds::Feature;
using wilds::Terrain;

struct Stratum {
  Terrain terrain;
  std::string_view name;
};

/// Each lies over the edges of those before it.
constexpr std::array<Stratum, 9> strata{{
    {Terrain::sea, "sea"},
    {Terrain::beach, "beach"},
    {Terrain::desert, "desert"},
    {Terrain::grass, "grass"},
    {Terrain::forest, "forest"},
    {Terrain::highland, "highland"},
    {Terrain::ice, "ice"},
    {Terrain::mountain, "mountain"},
    {Terrain::trail, "trail"},
}};
constexpr std::size_t sea_stratum = 0;
constexpr std::size_t beach_stratum = 1;

// The layout of the terrain's sprites.
constexpr std::size_t fills_per_phase = 6;
constexpr std::size_t edges_per_phase = 16;
constexpr std::uint64_t ticks_per_phase = 18;

/// How many tiles beyond the view a tree or a fire's light can reach into it from.
constexpr std::int32_t overreach = 4;

std::size_t stratum_of(Terrain terrain) {
  return static_cast<std::size_t>(std::ranges::find(strata, terrain, &Stratum::terrain) -
                                  strata.begin());
}

std::string_view name_of(Feature feature) {
  switch (feature) {
    case Feature::plant: return "plant";
    case Feature::tree: return "tree";
    case Feature::rock: return "rock";
    case Feature::stump: return "stump";
    case Feature::rubble: return "rubble";
    case Feature::standing_stone: return "standing_stone";
    case Feature::ruin: return "ruin";
    case Feature::campfire: return "campfire";
    case Feature::none: break;
  }
  return "peak";
}

class WildsPainter {
 public:
  WildsPainter(Diorama& diorama, wilds::Zones& zones)
      : diorama_(diorama), zones_(zones), land_(diorama.world.state.wilds) {
    for (std::size_t i = 0; i < strata.size(); ++i) {
      const std::string name = "wilds." + std::string(strata[i].name);
      fills_[i] = &sprite_named(diorama.atlas, name);
      edges_[i] = &first_sprite(diorama.atlas, {name + ".edge", name});
    }
  }

  /// The square between the centres of `cell` and its neighbours to the east and the south.
  void lay_ground(Point cell) {
    std::array<std::size_t, 4> corners{};
    for (std::int32_t i = 0; i < 4; ++i) {
      corners[i] = stratum_of(zones_.at(land_, cell + Point{i % 2, i / 2}).terrain);
    }
    const Point place = cell * tile_pixels + Point{tile_pixels / 2, tile_pixels / 2};
    const std::size_t phase = diorama_.ticks() / ticks_per_phase;
    const auto [lowest, highest] = std::ranges::minmax(corners);

    // Half of the ground is left bare, which is its first look.
    const std::size_t look = zones_.at(land_, cell).variety % (2 * fills_per_phase);
    diorama_.lay(diorama_.still(
        *fills_[lowest], phase * fills_per_phase + (look < fills_per_phase ? look : 0), place));
    for (std::size_t stratum = lowest + 1; stratum <= highest; ++stratum) {
      const bool coast = lowest == sea_stratum && stratum == beach_stratum;
      if (!coast && std::ranges::count(corners, stratum) == 0) continue;
      std::size_t covered = 0;
      for (std::size_t i = 0; i < corners.size(); ++i)
        covered |= corners[i] >= stratum ? 1U << i : 0;
      diorama_.lay(diorama_.still(*edges_[stratum], phase * edges_per_phase + covered, place));
    }
  }

  void place_feature(Point cell) {
    wilds::Ground ground =
        wilds::after_clearing(zones_.at(land_, cell), diorama_.world.state.cleared, cell);
    if (ground.feature == Feature::none && is_lush(ground)) ground.feature = Feature::plant;
    if (ground.feature == Feature::none && !has_peak(cell, ground)) return;

    const Point foot = foot_of(area_of(cell));
    const std::string name = "wilds." + std::string(name_of(ground.feature));
    const engine::Sprite& sprite = first_sprite(
        diorama_.atlas, {name + "." + std::string(strata[stratum_of(ground.terrain)].name), name});
    if (ground.feature == Feature::campfire) {
      diorama_.stand(diorama_.quad(sprite, diorama_.ticks(), foot), foot.y);
      diorama_.light("light.fire", foot, lamplight);
    } else if (ground.is_solid()) {
      const engine::Quad quad = diorama_.still(sprite, ground.variety, foot);
      diorama_.stand(quad, foot.y - footing, presence_of_scenery(quad));
    } else {
      diorama_.lay(diorama_.still(sprite, ground.variety, foot - Point{0, 2}));
    }
  }

 private:
  /// Green country is drawn with more plants than the generator gives it.
  static bool is_lush(wilds::Ground ground) {
    return (ground.terrain == Terrain::grass || ground.terrain == Terrain::forest) &&
           ground.variety % 13 == 0;
  }

  /// Peaks are two tiles wide, so they stand on every other one.
  static bool has_peak(Point cell, wilds::Ground ground) {
    return ground.terrain == Terrain::mountain && (cell.x + cell.y) % 2 == 0;
  }

  Diorama& diorama_;
  wilds::Zones& zones_;
  wilds::Generator land_;
  std::array<const engine::Sprite*, strata.size()> fills_{};
  std::array<const engine::Sprite*, strata.size()> edges_{};
};

/// Nothing in the land itself shows where a way out is, so lanterns stand at its two ends.
void mark_exit(Diorama& diorama, const Exit& exit) {
  const Point south = foot_of(exit.area);
  for (const Point foot : {south, Point{south.x, to_pixels(exit.area.low).y}}) {
    diorama.stand(diorama.quad("waymark", foot), foot.y);
    diorama.light("light.lamp", foot, lamplight);
  }
}

}  // namespace

void add_wilds(Diorama& diorama, wilds::Zones& zones) {
  WildsPainter painter(diorama, zones);
  const engine::Rect cells = diorama.camera().cells(tile_size);
  for_each_point(cells.grown(1), [&](Point cell) { painter.lay_ground(cell); });
  for_each_point(cells.grown(overreach), [&](Point cell) { painter.place_feature(cell); });
  for_each_present(diorama.world, diorama.world.level.exits,
                   [&](const Exit& exit) { mark_exit(diorama, exit); });
}

}  // namespace game
