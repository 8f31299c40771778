#pragma once

#include "game/rules/turn.hpp"

namespace game {

/// Flips the switch. A timed one starts afresh instead.
void work_switch(const Turn& turn, const Switch& lever);
void step_switches(const Turn& turn);

/// How many switches and plates are powering this door or platform.
std::int32_t power_to(const World& world, save::Id target);

}  // namespace game
