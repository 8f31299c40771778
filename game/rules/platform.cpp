#include "game/rules/platform.hpp"

#include <algorithm>

#include "game/rules/switch.hpp"
#include "game/rules/terrain.hpp"

namespace game {
namespace {

constexpr std::int32_t platform_speed = 12;
constexpr std::int32_t pause_ticks = 50;
/// Toes may hang this far over the edge.
constexpr std::int32_t overhang = 3 * pixel;

std::int32_t crossing_ticks(const Platform& platform) {
  return std::max(length(platform.travel) / platform_speed, 1);
}

/// A round trip is a pause, the way out, a pause, and the way back.
std::int32_t round_trip_ticks(const Platform& platform) {
  return 2 * (pause_ticks + crossing_ticks(platform));
}

Vec offset_at(const Platform& platform, std::int32_t phase) {
  const std::int32_t crossing = crossing_ticks(platform);
  const std::int64_t along =
      std::clamp(std::min(phase - pause_ticks, round_trip_ticks(platform) - phase), 0, crossing);
  return {static_cast<std::int32_t>(platform.travel.x * along / crossing),
          static_cast<std::int32_t>(platform.travel.y * along / crossing)};
}

}  // namespace

Box platform_area(const World& world, const Platform& platform) {
  return platform.area.moved(offset_at(platform, world.state.platforms.get(platform.id).phase));
}

const Platform* platform_under(const World& world, Vec point) {
  for (const Platform& platform : world.level.platforms) {
    if (platform_area(world, platform).grown(overhang).contains(point) &&
        present(world, platform)) {
      return &platform;
    }
  }
  return nullptr;
}

void step_platforms(const Turn& turn) {
  Player& player = turn.state.player;
  const bool over_pit = ground_at(turn, tile_at(player.position)) == Ground::pit;
  const Platform* ridden =
      over_pit && player.action != Action::fall ? platform_under(turn, player.position) : nullptr;
  for (const Platform& platform : turn.level.platforms) {
    const std::int32_t phase = turn.state.platforms.get(platform.id).phase;
    // One that loses its power finishes the trip, so it never waits out of reach.
    if (platform.powered && phase == 0 && power_to(turn, platform.id) == 0) continue;
    const std::int32_t next = (phase + 1) % round_trip_ticks(platform);
    remember(turn.state.platforms, platform.id, {next});
    if (&platform == ridden) {
      const Vec carried = offset_at(platform, next) - offset_at(platform, phase);
      player.position += free_move(turn, Mover::player, feet_at(player.position), carried);
    }
  }
}

}  // namespace game
