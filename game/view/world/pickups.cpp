#include "game/rules/pickup.hpp"
#include "game/view/colors.hpp"
#include "game/view/motion.hpp"
#include "game/view/sprites.hpp"
#include "game/view/world/parts.hpp"

namespace game {
namespace {

constexpr std::uint64_t bob_period = 90;
constexpr std::uint64_t glint_period = 130;
constexpr std::uint64_t glint_ticks = 36;
/// A drop blinks for this long before it goes.
constexpr std::int32_t last_call = 2 * ticks_per_second;

void add_item(Diorama& diorama, save::Id sprite, Vec position) {
  const engine::Point ground = to_pixels(position) + engine::Point{0, footing};
  const std::uint64_t time = diorama.ticks() + static_cast<std::uint64_t>(ground.x + ground.y);
  const engine::Point middle = ground + engine::Point{0, sway(time, bob_period, 1.4) - 8};
  diorama.lay(diorama.quad("shadow", ground));
  diorama.stand(diorama.quad(sprite.name(), middle), ground.y - footing, Presence::vital);
  diorama.light("light.small", middle, colors::sand);
  if (time % glint_period < glint_ticks) {
    diorama.hang(diorama.quad(sprite_named(diorama.atlas, "sparkle"), time % glint_period,
                              middle + engine::Point{5, -5}));
  }
}

}  // namespace

void add_pickups(Diorama& diorama) {
  const World& world = diorama.world;
  for_each_present(world, world.level.pickups, [&](const Pickup& pickup) {
    if (pickup.chest) {
      const engine::Point foot = foot_of(pickup.area);
      diorama.stand(diorama.still(sprite_named(diorama.atlas, "chest"), taken(world, pickup), foot),
                    foot.y - footing);
      diorama.pick_out(foot);
    } else if (!taken(world, pickup)) {
      const save::Id usual = world.content.items.at(pickup.item).sprite;
      add_item(diorama, pickup.sprite.empty() ? usual : pickup.sprite, pickup.area.centre());
    }
  });
  for (const Drop& drop : world.state.scene.drops) {
    const Item* item = world.content.items.find(drop.item);
    const bool blinked = drop.ticks_left < last_call && drop.ticks_left / 6 % 3 == 0;
    if (item && !blinked) add_item(diorama, item->sprite, drop.position);
  }
}

}  // namespace game
