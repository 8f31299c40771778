#include "game/wilds/changes.hpp"

#include <algorithm>
#include <format>

namespace game::wilds {
namespace {

using engine::Point;

constexpr std::int32_t region_side = ExploredRegion::patch_side * ExploredRegion::patches;
/// In tiles each way: a little more than the smallest view shows.
constexpr Point sight{12, 8};

/// The name of the record for the square of `side` tiles that holds `place`.
std::string square_name(Point place, std::int32_t side) {
  const Point square = engine::floor_div(place, side);
  return std::format("wilds@{},{}", square.x, square.y);
}

/// Looking interns no name, so walking about costs no memory.
template <class Record>
const Record* find_square(const save::Table<Record>& table, Point place, std::int32_t side) {
  if (table.empty()) return nullptr;
  const auto name = save::Id::find(square_name(place, side));
  return name ? table.find(*name) : nullptr;
}

Point within_square(Point place, std::int32_t side) {
  return place - engine::floor_div(place, side) * side;
}

std::uint16_t index_in_zone(Point place) {
  return static_cast<std::uint16_t>(
      engine::Size{zone_side, zone_side}.index(within_square(place, zone_side)));
}

Point patch_in_region(Point place) {
  return engine::floor_div(within_square(place, region_side), ExploredRegion::patch_side);
}

}  // namespace

Ground after_clearing(Ground untouched, const Cleared& cleared, Point place) {
  const ClearedZone* zone =
      untouched.can_be_cleared() ? find_square(cleared, place, zone_side) : nullptr;
  if (zone != nullptr &&
      std::count(zone->tiles.begin(), zone->tiles.end(), index_in_zone(place)) > 0) {
    untouched.feature = untouched.feature == Feature::tree ? Feature::stump : Feature::rubble;
  }
  return untouched;
}

Ground ground_at(const Generator& land, const Cleared& cleared, Point place) {
  return after_clearing(land.at(place), cleared, place);
}

bool clear(const Generator& land, Cleared& cleared, Point place) {
  if (!ground_at(land, cleared, place).can_be_cleared()) return false;
  cleared.edit(save::Id(square_name(place, zone_side)),
               [&](ClearedZone& zone) { zone.tiles.push_back(index_in_zone(place)); });
  return true;
}

void explore(Explored& explored, Point place) {
  constexpr std::int32_t side = ExploredRegion::patch_side;
  const engine::Rect patches =
      engine::Rect::at(place - sight, {2 * sight.x + 1, 2 * sight.y + 1}).cells({side, side});
  for (std::int32_t y = patches.y; y < patches.bottom(); ++y) {
    for (std::int32_t x = patches.x; x < patches.right(); ++x) {
      const Point corner = Point{x, y} * side;
      if (is_explored(explored, corner)) continue;
      const Point patch = patch_in_region(corner);
      explored.edit(save::Id(square_name(corner, region_side)),
                    [&](ExploredRegion& region) { region.rows[patch.y] |= 1U << patch.x; });
    }
  }
}

bool is_explored(const Explored& explored, Point place) {
  const ExploredRegion* region = find_square(explored, place, region_side);
  const Point patch = patch_in_region(place);
  return region != nullptr && (region->rows[patch.y] >> patch.x & 1) != 0;
}

}  // namespace game::wilds
