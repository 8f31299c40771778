#include "game/play/bot.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "game/play/route.hpp"
#include "game/rules/block.hpp"
#include "game/rules/cable.hpp"
#include "game/rules/dialogue.hpp"
#include "game/rules/door.hpp"
#include "game/rules/enemy.hpp"
#include "game/rules/interaction.hpp"
#include "game/rules/person.hpp"
#include "game/rules/pickup.hpp"
#include "game/rules/platform.hpp"
#include "game/rules/terrain.hpp"
#include "game/rules/wilderness.hpp"

namespace game {
namespace {

constexpr Tick whim_ticks = 5 * ticks_per_second;
constexpr Tick rash_ticks = 20 * ticks_per_second;
constexpr Tick stroll_ticks = 24;
constexpr Tick planning_ticks = 4;
constexpr std::int32_t sword_range = 26 * pixel;

/// A tile worth going to, and what to press on facing it. With nothing to press, it is walked into.
struct Errand {
  TilePos at;
  std::optional<Button> button;
};

Input towards(Facing facing) {
  switch (facing) {
    case Facing::up: return Input{}.with(Button::up);
    case Facing::left: return Input{}.with(Button::left);
    case Facing::right: return Input{}.with(Button::right);
    default: return Input{}.with(Button::down);
  }
}

class Bot {
 public:
  Bot(const World& world, std::uint64_t seed) : world_(world), seed_(seed) {}

  Input decide() const {
    if (state().reading.page != Page::none) return read();
    if (const auto blow = fight()) return *blow;
    if (between_tiles()) return towards(player().facing);
    if (player().action != Action::walk && player().action != Action::push &&
        state().clock.tick % planning_ticks != 0) {
      return {};
    }
    Random whim = chances(state().clock.tick / whim_ticks, Matter::whim);
    std::optional<Input> input;
    if (rash()) input = run(enemies());
    if (!input && whim.one_in(4)) input = run(toy(whim));
    if (!input && !whim.one_in(12)) input = run(novelties());
    if (!input && !whim.one_in(6)) input = run(way_out());
    return input ? *input : stroll();
  }

 private:
  enum class Matter : std::uint8_t { whim, temper, stroll, exit, answer };

  const State& state() const { return world_.state; }
  const Player& player() const { return world_.state.player; }
  const Level& level() const { return world_.level; }

  /// The same for as long as `occasion` is.
  Random chances(std::int64_t occasion, Matter topic) const {
    return {seed_,
            (static_cast<std::uint64_t>(occasion) << 16) + (static_cast<unsigned>(topic) << 8)};
  }
  /// Now and then it walks up to enemies and forgets its sword, which is how it comes to faint.
  bool rash() const { return chances(state().clock.tick / rash_ticks, Matter::temper).one_in(3); }
  /// A button has to be let go between presses.
  Input tap(Button button) const {
    return player().held.has(button) ? Input{} : Input{}.with(button);
  }

  Input read() const {
    Random random = chances(state().clock.tick, Matter::answer);
    return tap(random.one_in(8) ? Button::down : Button::use);
  }

  std::optional<Input> fight() const {
    if (rash() || !carries(state(), gear::sword)) return std::nullopt;
    for (const Enemy& enemy : level().enemies) {
      const Vec to_enemy = foe_of(world_, enemy).position() - player().position;
      if (length(to_enemy) > sword_range || !alive(world_, enemy)) continue;
      return player().facing == facing_of(to_enemy) ? tap(Button::sword)
                                                    : towards(facing_of(to_enemy));
    }
    return std::nullopt;
  }

  /// A route is only looked for in the middle of a tile, and every so often in case of a snag.
  bool between_tiles() const {
    const Vec off = player().position - area_of(tile_at(player().position)).centre();
    const Vec way = unit(player().facing);
    return player().action == Action::walk && off.x * way.x + off.y * way.y < -pixel &&
           state().clock.tick % stroll_ticks != 0;
  }

  Input stroll() const {
    Random random = chances(state().clock.tick / stroll_ticks, Matter::stroll);
    const Input input = towards(static_cast<Facing>(random.below(4)));
    constexpr std::array extras{Button::sword, Button::sling, Button::use, Button::journal};
    return random.one_in(3) ? input.with(extras[random.below(extras.size())]) : input;
  }

  std::optional<Input> run(const std::vector<Errand>& errands) const {
    const auto errand_at = [&](TilePos at) {
      return std::find_if(errands.begin(), errands.end(), [&](auto& it) { return it.at == at; });
    };
    if (errands.empty()) return std::nullopt;
    const auto route =
        find_route(world_, [&](TilePos at) { return errand_at(at) != errands.end(); });
    if (!route) return std::nullopt;

    const auto button = errand_at(route->goal)->button;
    if (route->steps == 1 && button && player().facing == route->first_step &&
        current_prompt(world_)) {
      return tap(*button);
    }
    const Vec ahead = area_of(tile_at(player().position)).centre() + unit(route->first_step) * tile;
    const bool gap = ground_at(world_, tile_at(ahead)) == Ground::pit &&
                     platform_under(world_, ahead) == nullptr;
    return gap ? Input{} : towards(route->first_step);
  }

  std::vector<Errand> enemies() const {
    std::vector<Errand> errands;
    for (const Enemy& it : level().enemies) {
      if (alive(world_, it)) errands.push_back({tile_at(foe_of(world_, it).position())});
    }
    return errands;
  }

  /// What has not been heard, taken, opened or pulled yet.
  std::vector<Errand> novelties() const {
    std::vector<Errand> errands;
    const auto add = [&](const Object& object, Vec at, std::optional<Button> button) {
      if (present(world_, object)) errands.push_back({tile_at(at), button});
    };
    const bool armed = carries(state(), gear::sword);
    for (const Person& it : level().people) {
      if (has_news(world_, it)) add(it, position_of(world_, it), Button::use);
    }
    for (const Pickup& it : level().pickups) {
      if (it.endless || taken(world_, it)) continue;
      add(it, it.area.centre(), it.chest ? std::optional(Button::use) : std::nullopt);
    }
    for (const Door& it : level().doors) {
      if (state().doors.contains(it.id)) continue;
      if (state().items.get(it.key).count > 0) add(it, it.area.centre(), Button::use);
      if (it.cut && armed) add(it, it.area.centre(), Button::sword);
    }
    for (const Switch& it : level().switches) {
      if (!it.far && it.duration == 0 && !state().switches.contains(it.id)) {
        add(it, it.area.centre(), Button::use);
      }
    }
    for (const Enemy& it : level().enemies) {
      const Foe foe = foe_of(world_, it);
      if (armed && it.respawn_ticks == 0 && !foe.flies() && alive(world_, it))
        add(it, foe.position(), {});
    }
    return errands;
  }

  /// One thing to fiddle with, to no particular end.
  std::vector<Errand> toy(Random& whim) const {
    std::vector<Errand> toys;
    for (const Relay& it : level().sockets) {
      const bool holding = !player().carried_cable.empty();
      if (holding == (plugged_into(world_, it) == nullptr))
        toys.push_back({tile_at(it.area.centre()), Button::use});
    }
    for (const Relay& it : level().plates) toys.push_back({tile_at(it.area.centre())});
    for (const Object& it : level().blocks)
      toys.push_back({tile_at(block_area(world_, it).centre())});
    for (const Object& it : level().bells) toys.push_back({tile_at(it.area.centre()), Button::use});
    if (level().generated) {
      const auto tree = find_route(world_, [&](TilePos at) { return can_clear(world_, at); });
      if (tree) toys.push_back({tree->goal, Button::use});
    }
    if (toys.empty()) return toys;
    return {toys[whim.below(static_cast<std::int32_t>(toys.size()))]};
  }

  /// The exits, less some that it has no mind to take on this visit.
  std::vector<Errand> way_out() const {
    Random random = chances(state().visited.get(level().id).times + state().clock.tick / rash_ticks,
                            Matter::exit);
    std::vector<Errand> errands;
    for (const Exit& it : level().exits) {
      if (random.one_in(2) || !state().visited.contains(it.level))
        errands.push_back({tile_at(it.area.centre())});
    }
    return errands;
  }

  World world_;
  std::uint64_t seed_;
};

}  // namespace

Input bot_input(const Content& content, const State& state, std::uint64_t seed) {
  const auto level = find_level(content, state, state.player.level);
  return Bot({content, state, *level}, seed).decide();
}

}  // namespace game
