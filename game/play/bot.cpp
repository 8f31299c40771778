#include "game/play/bot.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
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
#include "game/rules/walking.hpp"
#include "game/rules/wilderness.hpp"

namespace game {
namespace {

constexpr Tick whim_ticks = 5 * ticks_per_second;
constexpr Tick rash_ticks = 20 * ticks_per_second;
constexpr Tick lingering_ticks = 10 * ticks_per_second;
constexpr Tick stroll_ticks = 24;
constexpr Tick planning_ticks = 6;
constexpr std::int32_t sword_range = 26 * pixel;

/// A tile worth going to, and what to press on facing it. With nothing to press, it is walked into.
struct Errand {
  TilePos at;
  std::optional<Button> button;
};

class Bot {
 public:
  Bot(const World& world, std::uint64_t seed) : world_(world), seed_(seed) {}

  Input decide() const {
    if (state().reading.page != Page::none) return read();
    if (const auto blow = fight()) return *blow;
    const bool moving = player().action == Action::walk || player().action == Action::push;
    if (moving && !time_to_plan()) return go(player().facing);
    if (!moving && state().clock.tick % planning_ticks != 0) return {};

    Random whim = chances(state().clock.tick / whim_ticks, Matter::whim);
    std::optional<Input> input;
    if (whim.one_in(16)) return stroll();
    if (rash()) input = run(enemies());
    if (!input && whim.one_in(4)) input = run(toys(whim));
    if (!input) input = run(novelties());
    if (!input && state().scene.ticks_here < lingering_ticks)
      return run(toys(whim)).value_or(stroll());
    if (!input) input = leave();
    return input ? *input : tap(Button::journal);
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

  /// It opens the journal only when it can find no way on, to retrace its steps.
  Input read() const {
    const Reading& reading = state().reading;
    if (reading.page == Page::quests && reading.ticks < planning_ticks && reading.cursor == 0) {
      return tap(Button::up);
    }
    Random random = chances(state().clock.tick, Matter::answer);
    return tap(reading.page == Page::dialogue && random.one_in(4) ? Button::down : Button::use);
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

  /// A route is looked for in the middle of each tile, and every so often in case of a snag.
  bool time_to_plan() const {
    const Vec off = player().position - area_of(tile_at(player().position)).centre();
    const Vec way = unit(player().facing);
    return std::abs(off.x * way.x + off.y * way.y) <= walking_speed / 2 ||
           state().clock.tick % stroll_ticks == 0;
  }

  /// Waits at the edge of a pit until a platform is there.
  Input go(Facing way) const {
    for (const std::int32_t distance : {tile / 4, tile / 2, tile * 3 / 4}) {
      const Vec ahead = player().position + unit(way) * distance;
      if (ground_at(world_, tile_at(ahead)) == Ground::pit &&
          platform_under(world_, ahead) == nullptr) {
        return {};
      }
    }
    return towards(way);
  }

  /// Without looking where it is going.
  Input stroll() const {
    Random random = chances(state().clock.tick / stroll_ticks, Matter::stroll);
    const Input input = towards(static_cast<Facing>(random.below(4)));
    constexpr std::array extras{Button::sword, Button::sling, Button::use, Button::map};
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
    return go(route->first_step);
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

  /// Some things to fiddle with, to no particular end.
  std::vector<Errand> toys(Random& whim) const {
    std::vector<Errand> errands;
    const Switch* in_hand = with_id(level().switches, player().carried_cable);
    for (const Relay& it : level().sockets) {
      const bool empty = plugged_into(world_, it) == nullptr;
      if (in_hand == nullptr ? !empty : empty && &it != home_socket(world_, *in_hand)) {
        errands.push_back({tile_at(it.area.centre()), Button::use});
      }
    }
    for (const Object& it : level().blocks)
      errands.push_back({tile_at(block_area(world_, it).centre())});
    if (whim.one_in(3)) {
      errands.clear();
      for (const Relay& it : level().plates) errands.push_back({tile_at(it.area.centre())});
    }
    if (level().generated) {
      const auto tree = find_route(world_, [&](TilePos at) { return can_clear(world_, at); });
      if (tree) errands.push_back({tree->goal, Button::use});
    }
    return errands;
  }

  /// Makes for a level where it has seldom been.
  std::optional<Input> leave() const {
    Random random = chances(state().visited.get(level().id).times, Matter::exit);
    std::vector<std::pair<std::int32_t, TilePos>> exits;
    for (const Exit& it : level().exits) {
      if (!present(world_, it)) continue;
      const std::int32_t visits = state().visited.get(it.level).times;
      exits.emplace_back(visits + random.below(visits + 2), tile_at(it.area.centre()));
    }
    std::sort(exits.begin(), exits.end());
    for (const auto& [reluctance, at] : exits) {
      if (const auto input = run({{at}})) return input;
    }
    return std::nullopt;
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
