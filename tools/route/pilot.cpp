#include "tools/route/pilot.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>

#include "game/play/route.hpp"
#include "game/play/test_setup.hpp"
#include "game/rules/block.hpp"
#include "game/rules/enemy.hpp"
#include "game/rules/person.hpp"
#include "game/rules/player.hpp"
#include "game/rules/walking.hpp"

namespace game::route {
namespace {

constexpr Tick patience_ticks = 60 * ticks_per_second;
constexpr Tick round_ticks = 8 * ticks_per_second;
constexpr std::int32_t ticks_to_cross_a_tile = 20;
constexpr std::int32_t ticks_to_find_footing = 4;
constexpr std::int32_t blade_ticks = 4;
constexpr std::int32_t pebble_ticks = 30;
constexpr std::int32_t sword_range = 40 * pixel;
constexpr std::int32_t sling_range = 7 * tile;

/// Nothing once the player is there.
Input steering(const State& state, Vec target) {
  const Vec way = target - state.player.position;
  Input input;
  for (const Vec part : {Vec{way.x, 0}, Vec{0, way.y}}) {
    if (length(part) > walking_speed * 2 / 3) input.bits |= towards(facing_of(part)).bits;
  }
  return input;
}

std::int32_t harm_done(const World& world) {
  std::int32_t harm = 0;
  for (const Enemy& enemy : world.level.enemies) {
    const Foe foe = foe_of(world, enemy);
    harm += foe.self.mood == Mood::gone ? foe.species.health : foe.self.wounds;
  }
  return harm;
}

}  // namespace

Pilot::Pilot(const Content& content, State state, std::uint64_t seed)
    : content_(content),
      state_(std::move(state)),
      level_(find_level(content, state_, state_.player.level)),
      rewinder_(state_),
      random_{.seed = seed},
      began_at_(state_.clock.tick) {}

void Pilot::hold(Input input, std::int32_t ticks) {
  for (; ticks > 0; --ticks) {
    const std::int32_t health = state_.player.health;
    inputs_.push_back(input);
    rewinder_.tick(content_, state_, input);
    if (state_.player.level != level_->id)
      level_ = find_level(content_, state_, state_.player.level);
    damage_ += std::max(health - state_.player.health, 0);
    if (!can_act(state_.player)) throw Failure("the player fell or fainted");
  }
}

void Pilot::undo() {
  hold(Input{}.with(Button::rewind), static_cast<std::int32_t>(state_.clock.tick - began_at_));
}

State Pilot::imagine(const std::vector<Input>& inputs) const {
  State future = state_;
  for (const Input input : inputs) step(content_, future, input);
  return future;
}

const Enemy& Pilot::enemy_named(std::string_view name) const {
  const auto found = std::ranges::find(level_->enemies, save::Id(name), &Enemy::name);
  if (found != level_->enemies.end()) return *found;
  throw std::runtime_error(std::format("there is no enemy '{}' in {}", name, level_->id.name()));
}

TilePos Pilot::tile_of(std::string_view spot) const {
  if (const auto typed = parse_tile(spot)) return *typed;
  const Object* object = object_named(*level_, save::Id(spot));
  if (object == nullptr) {
    throw std::runtime_error(std::format("there is no '{}' in {}", spot, level_->id.name()));
  }
  if (const Person* person = with_id(level_->people, object->id)) {
    return tile_at(position_of(world(), *person));
  }
  return tile_at(block_area(world(), *object).centre());
}

void Pilot::repeat_until(std::string_view aim, const std::function<bool()>& done,
                         const std::function<void()>& act) {
  const Tick deadline = state_.clock.tick + patience_ticks;
  while (!done()) {
    if (state_.clock.tick > deadline) {
      const TilePos here = tile_at(state_.player.position);
      throw Failure(std::format("stuck at {},{} on the way to {}", here.x, here.y, aim));
    }
    act();
  }
}

void Pilot::wait_until_free() {
  const auto reading = [&] { return state_.reading.page != Page::none; };
  const auto free = [&] {
    return !reading() && !state_.scene.journey && duration_of(state_.player.action) == 0;
  };
  repeat_until("the end of a talk", free, [&] {
    hold({});
    if (reading()) hold(Input{}.with(Button::use));
  });
}

bool Pilot::attack(Button weapon) {
  const bool sword = weapon == Button::sword;
  const auto in_range = [&](const Enemy& enemy) {
    return alive(world(), enemy) &&
           length(foe_of(world(), enemy).to_quarry()) < (sword ? sword_range : sling_range);
  };
  if (!carries(state_, sword ? gear::sword : gear::pebble) ||
      std::ranges::none_of(level_->enemies, in_range)) {
    return false;
  }
  std::vector<Input> inputs(sword ? blade_ticks : pebble_ticks);
  const std::int32_t harm = harm_done({content_, imagine(inputs), *level_});
  for (const Facing way : {Facing::up, Facing::down, Facing::left, Facing::right}) {
    inputs.front() = towards(way).with(weapon);
    if (harm_done({content_, imagine(inputs), *level_}) <= harm) continue;
    for (const Input input : inputs) hold(input);
    wait_until_free();
    return true;
  }
  return false;
}

/// Waits a tick instead if the way there is not firm.
void Pilot::walk_onto(TilePos next) {
  std::vector<Input> inputs;
  State future = state_;
  while (std::ssize(inputs) < ticks_to_cross_a_tile && !future.scene.journey) {
    const Input input = steering(future, area_of(next).centre());
    if (!input.any()) break;
    inputs.push_back(input);
    step(content_, future, input);
  }
  for (std::int32_t i = 0; i < ticks_to_find_footing; ++i) step(content_, future, {});
  if (future.player.action == Action::fall || inputs.empty()) return hold({});
  for (const Input input : inputs) {
    hold(input);
    if (attack(Button::sword)) break;
  }
  wait_until_free();
}

void Pilot::step_towards(TilePos goal) {
  if (attack(Button::sword)) return;
  const TilePos here = tile_at(state_.player.position);
  if (here == goal) return walk_onto(goal);
  const auto route = find_route(world(), [&](TilePos at) { return at == goal; });
  if (!route) return hold({});
  walk_onto(here + TilePos{unit(route->first_step).x, unit(route->first_step).y});
}

void Pilot::go(std::string_view spot) {
  const save::Id level = level_->id;
  const TilePos goal = tile_of(spot);
  const auto there = [&] {
    return level_->id != level || !steering(state_, area_of(goal).centre()).any();
  };
  repeat_until(spot, there, [&] { step_towards(goal); });
}

void Pilot::press_at(std::string_view spot, Button button) {
  const auto way = [&] { return tile_of(spot) - tile_at(state_.player.position); };
  repeat_until(
      spot, [&] { return std::abs(way().x) + std::abs(way().y) <= 1; },
      [&] { step_towards(tile_of(spot)); });
  hold(towards(facing_of({way().x, way().y})));
  hold(Input{}.with(button));
  hold({});
  wait_until_free();
}

void Pilot::push(std::string_view block, Facing way, std::int32_t tiles) {
  const TilePos along{unit(way).x, unit(way).y};
  const TilePos behind = tile_of(block) - along;
  const TilePos goal = tile_of(block) + along * tiles;
  go(std::format("{},{}", behind.x, behind.y));
  repeat_until(block, [&] { return tile_of(block) == goal; }, [&] { hold(towards(way)); });
  hold({}, tile / pixel / 2);
}

bool Pilot::has_defeated(std::string_view enemy) const {
  return state_.enemies.get(enemy_named(enemy).id).mood == Mood::gone;
}

void Pilot::wound(std::string_view enemy) {
  const auto foe = [&] { return foe_of(world(), enemy_named(enemy)); };
  const auto feint = [&] {
    hold(towards(static_cast<Facing>(random_.below(4))), random_.below(ticks_per_second / 2));
  };
  const std::int32_t harm = harm_done(world());
  feint();
  if (foe().enemy.wary) undo();
  feint();

  const Tick deadline = state_.clock.tick + round_ticks;
  while (!has_defeated(enemy) && state_.clock.tick < deadline) {
    const Foe now = foe();
    const bool open = now.self.mood == Mood::dazed || now.species.behaviour == Behaviour::hop;
    if (harm_done(world()) > harm && now.self.mood != Mood::dazed) return;
    if (attack(Button::sword) || (now.flies() && !open && attack(Button::sling))) continue;
    if (open && length(now.to_quarry()) > now.species.radius + tile) {
      step_towards(tile_at(now.position()));
    } else if (now.flies() && now.self.mood == Mood::wind_up) {
      hold(steering(state_, {now.position().x, state_.player.position.y}));
    } else {
      hold({});
    }
  }
  if (harm_done(world()) <= harm) throw Failure(std::format("{} was not wounded", enemy));
}

}  // namespace game::route
