#include "game/rules/echo.hpp"

#include <algorithm>
#include <format>

#include "game/rules/interaction.hpp"
#include "game/rules/player.hpp"
#include "game/rules/walking.hpp"

namespace game {
namespace {

bool ends_on_plate(const Level& level, const Echo& echo) {
  return std::ranges::any_of(level.plates, [&](const Relay& plate) {
    return plate.area.contains(echo.last_place.position);
  });
}

std::optional<EchoPose> pose_at_rest(const World& world, const Echo& echo) {
  const Stride& last = echo.strides.front();
  const EchoPose pose{echo.last_place.position,
                      {.facing = last.facing},
                      world.state.world_clock.ticks - echo.end,
                      ends_on_plate(world.level, echo)};
  const bool stays = pose.on_plate || pose.idle_ticks < echo_lingering_ticks;
  return stays && last.action != Action::fall ? std::optional(pose) : std::nullopt;
}

/// For a tick after its start, up to its end.
EchoPose pose_in_play(const Echo& echo, Tick tick) {
  EchoPose pose{echo.last_place.position};
  Tick ticks_back = echo.end - tick;
  for (const Stride& stride : echo.strides) {
    const auto within = static_cast<std::int32_t>(std::min<Tick>(ticks_back, stride.ticks));
    pose.position -= stride.step * within;
    pose.stride = stride;
    pose.stride.action_ticks = std::max(stride.action_ticks - within, 0);
    ticks_back -= within;
    if (within < stride.ticks) break;
  }
  return pose;
}

Stride stride_between(const Player& before, const Player& after) {
  const bool timed = duration_of(after.action) > 0 || after.action == Action::push;
  return {
      .step = after.position - before.position,
      .facing = after.facing,
      .action = after.action,
      .action_ticks = timed ? after.action_ticks : 0,
      .uses = after.held.without(before.held).has(Button::use) && duration_of(before.action) == 0};
}

bool leads_into(const Stride& earlier, const Stride& later) {
  return !earlier.uses && !later.uses && earlier.step == later.step &&
         earlier.facing == later.facing && earlier.action == later.action &&
         (earlier.action_ticks == later.action_ticks - later.ticks ||
          (earlier.action <= Action::walk && later.action_ticks == 0));
}

void begin_earlier(Echo& echo, const Stride& stride) {
  --echo.start;
  if (!echo.strides.empty() && leads_into(stride, echo.strides.back())) {
    ++echo.strides.back().ticks;
    return;
  }
  echo.strides.push_back(stride);
  if (echo.strides.size() <= most_strides) return;
  const Stride& last = echo.strides.front();
  echo.end -= last.ticks;
  echo.last_place.position -= last.step * last.ticks;
  echo.strides.erase(echo.strides.begin());
}

/// A free name, or else that of the oldest echo, sparing those that hold plates down.
save::Id name_for_an_echo(const Content& content, const State& state) {
  std::vector<std::pair<std::pair<bool, std::int64_t>, save::Id>> by_worth;
  for (std::size_t i = 0; i < most_echoes; ++i) {
    const save::Id name(std::format("echo/{}", i));
    const Echo* echo = state.echoes.find(name);
    if (echo == nullptr) return name;
    const auto level = find_level(content, state, echo->last_place.level);
    by_worth.push_back({{level != nullptr && ends_on_plate(*level, *echo), echo->number}, name});
  }
  return std::ranges::min(by_worth).second;
}

/// The echo that this rewind has been making, or else a new one.
save::Id echo_in_the_making(const Content& content, const State& undone, State& past) {
  const Tick now = undone.world_clock.ticks;
  std::pair<std::int64_t, save::Id> newest;
  past.echoes.for_each([&](save::Id name, const Echo& echo) {
    if (echo.number > newest.first) newest = {echo.number, name};
  });
  const Echo* last = past.echoes.find(newest.second);
  if (last != nullptr && last->start == now && last->last_place.level == undone.player.level) {
    return newest.second;
  }
  const save::Id name = name_for_an_echo(content, past);
  past.echoes.set(name,
                  {newest.first + 1, now, now, {undone.player.level, undone.player.position}});
  return name;
}

}  // namespace

std::optional<EchoPose> pose_of(const World& world, const Echo& echo) {
  const Tick now = world.state.world_clock.ticks;
  if (echo.last_place.level != world.level.id || now <= echo.start) return std::nullopt;
  return now > echo.end ? pose_at_rest(world, echo) : pose_in_play(echo, now);
}

std::vector<Vec> way_ahead(const World& world, const Echo& echo, std::int32_t ticks_apart) {
  const Tick now = world.state.world_clock.ticks;
  std::vector<Vec> way;
  if (echo.last_place.level != world.level.id || now < echo.start) return way;
  for (Tick tick = echo.end; tick > now; tick -= ticks_apart) {
    const Vec position = pose_in_play(echo, tick).position;
    if (way.empty() || way.back() != position) way.push_back(position);
  }
  return way;
}

std::vector<EchoPose> echoes_in(const World& world) {
  std::vector<EchoPose> poses;
  if (world.state.echoes.empty()) return poses;
  for (const auto& entry : world.state.echoes.sorted()) {
    if (const auto pose = pose_of(world, *entry.second)) poses.push_back(*pose);
  }
  return poses;
}

void leave_echo(const Content& content, const State& undone, State& past) {
  if (!carries(undone, gear::stopped_watch)) return;
  const save::Id watch(gear::stopped_watch);
  if (!carries(past, gear::stopped_watch)) past.items.set(watch, undone.items.get(watch));
  past.echoes = undone.echoes;

  const bool world_ran = undone.world_clock.ticks != past.world_clock.ticks;
  if (!world_ran || undone.player.level != past.player.level) return;
  const save::Id name = echo_in_the_making(content, undone, past);
  const Stride stride = stride_between(past.player, undone.player);
  past.echoes.edit(name, [&](Echo& echo) { begin_earlier(echo, stride); });
}

void step_echoes(const Turn& turn) {
  for (const EchoPose& echo : echoes_in(turn)) {
    const Stride& stride = echo.stride;
    const Stance stance{echo.position, stride.facing};
    if (stride.uses) pull_lever_ahead(turn, stance);
    if (stride.action == Action::push) lean_on_block(turn, stance, stride.action_ticks);
    wield_weapon(turn, stance, stride.action, stride.action_ticks);
  }
}

void dismiss_echoes(const Turn& turn) {
  std::vector<save::Id> here;
  turn.state.echoes.for_each([&](save::Id name, const Echo& echo) {
    if (echo.last_place.level == turn.level.id) here.push_back(name);
  });
  for (const save::Id name : here) turn.state.echoes.erase(name);
}

}  // namespace game
