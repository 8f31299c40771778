#include "game/rules/camera.hpp"

#include "game/rules/enemy.hpp"

namespace game {
namespace {

/// The camera closes one part in this many of its distance each tick.
constexpr std::int32_t camera_ease = 8;
/// Leaves the player well inside the smallest view.
constexpr std::int32_t farthest_lean = 2 * tile;

Vec camera_target(const World& world) {
  const Vec player = world.state.player.position;
  for (const Enemy& enemy : world.level.enemies) {
    const Foe foe = foe_of(world, enemy);
    if (foe.species.behaviour == Behaviour::boss && foe.self.mood != Mood::idle &&
        alive(world, enemy)) {
      return player + at_most((foe.position() - Vec{0, tile} - player) / 2, farthest_lean);
    }
  }
  return player;
}

}  // namespace

void step_camera(const Turn& turn) {
  Vec& camera = turn.state.scene.camera;
  camera += (camera_target(turn) - camera) / camera_ease;
}

}  // namespace game
