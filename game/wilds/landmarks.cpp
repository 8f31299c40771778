#include "game/wilds/landmarks.hpp"

#include <array>
#include <string_view>

#include "game/wilds/noise.hpp"

namespace game::wilds {
namespace {

constexpr std::int32_t plan_side = 2 * Landmark::radius + 1;
using Plan = std::array<std::string_view, plan_side>;

// O standing stone, # ruin, f campfire, T tree, * plant, _ trodden earth, . open ground.
// clang-format off
constexpr std::array<Plan, 4> plans{{
    {" ..O.. ",
     ".O...O.",
     "..___..",
     "O.___.O",
     "..___..",
     ".O...O.",
     " ..... "},
    {".......",
     ".##.##.",
     ".#___#.",
     ".#____.",
     ".____#.",
     ".##_.#.",
     "......."},
    {"  ...  ",
     " ..... ",
     "..___..",
     ".._f_..",
     "..___..",
     " ..... ",
     "  ...  "},
    {" T.T.T ",
     "T.....T",
     "..***..",
     "T.*O*.T",
     "..***..",
     "T.....T",
     " T...T "},
}};
// clang-format on

Feature feature_of(char symbol) {
  switch (symbol) {
    case 'O': return Feature::standing_stone;
    case '#': return Feature::ruin;
    case 'f': return Feature::campfire;
    case 'T': return Feature::tree;
    case '*': return Feature::plant;
    default: return Feature::none;
  }
}

}  // namespace

Landmark Landmark::site_near(std::uint64_t seed, engine::Point place) {
  const engine::Point plot = engine::floor_div(place, plot_side);
  const std::uint64_t chance = chance_at(seed, plot);
  const auto offset = [&](int shift) {
    return radius + static_cast<std::int32_t>((chance >> shift) % (plot_side - 2 * radius));
  };
  return {plot * plot_side + engine::Point{offset(16), offset(32)},
          static_cast<std::uint8_t>(chance % plans.size())};
}

std::optional<Ground> Landmark::build(engine::Point place, Ground natural) const {
  const engine::Point inside = place - centre + engine::Point{radius, radius};
  if (!engine::Size{plan_side, plan_side}.contains(inside)) return std::nullopt;
  const char symbol = plans[plan][inside.y][inside.x];
  if (symbol == ' ') return std::nullopt;
  natural.feature = feature_of(symbol);
  if (symbol == '_' || symbol == 'f') natural.terrain = Terrain::trail;
  return natural;
}

}  // namespace game::wilds
