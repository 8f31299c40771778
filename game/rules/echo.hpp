#pragma once

#include <optional>
#include <vector>

#include "game/rules/turn.hpp"

namespace game {

/// How long an echo stays once it has played out. On a plate it stays for good.
inline constexpr Tick echo_lingering_ticks = 4 * ticks_per_second;

/// An echo at one instant.
struct EchoPose {
  Vec position;
  Stride stride;        ///< What it is doing, with `action_ticks` as of now.
  Tick idle_ticks = 0;  ///< Since it played out.
  bool on_plate = false;

  bool draws_enemies() const { return idle_ticks < echo_lingering_ticks; }
};

/// Nothing before the echo has begun, after it has gone, or in another level.
std::optional<EchoPose> pose_of(const World& world, const Echo& echo);
/// Where the echo will be every so many ticks, from its end back to now. Empty unless it is
/// playing.
std::vector<Vec> way_ahead(const World& world, const Echo& echo, std::int32_t ticks_apart);
/// Those that are to be seen in the level now.
std::vector<EchoPose> echoes_in(const World& world);

/// Completes a step back from `undone` to `past`, the tick before it. The Stopped Watch and the
/// echoes do not go back, and with the watch the newest echo learns what was undone.
void leave_echo(const Content& content, const State& undone, State& past);

/// Echoes pull levers, push blocks, swing and shoot. They take nothing, and nothing stops them.
void step_echoes(const Turn& turn);
void dismiss_echoes(const Turn& turn);

}  // namespace game
