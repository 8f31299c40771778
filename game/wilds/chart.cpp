#include "game/wilds/chart.hpp"

namespace game::wilds {
namespace {

using engine::Color;
using engine::Point;

constexpr std::int32_t preview_tiles_per_pixel = 4;
constexpr Color landmark_ink = Color::rgb(0x3b2f4a);
constexpr Color entrance_ink = Color::rgb(0xfff4dc);
constexpr Color goal_ink = Color::rgb(0xe0483e);

Color ink(Terrain terrain) {
  switch (terrain) {
    case Terrain::sea: return Color::rgb(0x3f7fb5);
    case Terrain::beach: return Color::rgb(0xecd9a0);
    case Terrain::grass: return Color::rgb(0x7db852);
    case Terrain::forest: return Color::rgb(0x3f7d47);
    case Terrain::desert: return Color::rgb(0xdfb066);
    case Terrain::ice: return Color::rgb(0xe2f0f4);
    case Terrain::highland: return Color::rgb(0xa39a88);
    case Terrain::mountain: return Color::rgb(0x6f6a76);
    case Terrain::trail: return Color::rgb(0x9a6a42);
  }
  return {};
}

Color ink(Ground ground) {
  return ground.feature >= Feature::standing_stone ? landmark_ink : ink(ground.terrain);
}

void mark(engine::Image& image, Point centre, Color color) {
  for (std::int32_t y = -2; y <= 2; ++y) {
    for (std::int32_t x = -2; x <= 2; ++x) {
      const Point place = centre + Point{x, y};
      const std::int32_t squared = x * x + y * y;
      if (squared <= 5 && image.size().contains(place))
        image[place] = squared <= 2 ? color : landmark_ink;
    }
  }
}

}  // namespace

engine::Image preview(const Recipe& recipe, engine::Size size) {
  const Generator land(recipe);
  const Point middle{size.w / 2, size.h / 2};
  engine::Image image = engine::Image::filled(size);
  for (Point p; p.y < size.h; ++p.y) {
    for (p.x = 0; p.x < size.w; ++p.x) {
      image[p] =
          ink(land.natural_terrain(recipe.entrance + (p - middle) * preview_tiles_per_pixel));
    }
  }
  mark(image, middle, entrance_ink);
  mark(image, middle + engine::floor_div(recipe.goal - recipe.entrance, preview_tiles_per_pixel),
       goal_ink);
  return image;
}

void Chart::draw(const Generator& land, const Explored& explored, engine::Quads& out) const {
  constexpr std::int32_t side = ExploredRegion::patch_side;
  const engine::Rect shown = target.moved(-to_view({})).cells({pixels_per_tile, pixels_per_tile});
  const engine::Rect patches = shown.cells({side, side});

  // One quad for each run of a colour in a patch's row.
  const auto draw_patch = [&](engine::Rect tiles) {
    for (Point p = tiles.corner(); p.y < tiles.bottom(); ++p.y) {
      for (p.x = tiles.x; p.x < tiles.right(); ++p.x) {
        const Color color = ink(land.at(p));
        const auto dot =
            engine::Rect::at(to_view(p), {pixels_per_tile, pixels_per_tile}).clipped(target);
        if (p.x > tiles.x && out.back().style.tint == color) {
          out.back().target.w += dot.w;
        } else {
          out.push_back(engine::filled(dot, color));
        }
      }
    }
  };
  for (std::int32_t y = patches.y; y < patches.bottom(); ++y) {
    for (std::int32_t x = patches.x; x < patches.right(); ++x) {
      const engine::Rect patch{x * side, y * side, side, side};
      if (is_explored(explored, patch.corner())) draw_patch(patch.clipped(shown));
    }
  }
}

}  // namespace game::wilds
