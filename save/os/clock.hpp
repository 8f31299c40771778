#pragma once

#include <chrono>
#include <functional>

#include "save/base/checkpoint.hpp"

namespace save {

using WallClock = std::function<WallTime()>;
WallTime system_time();

/// As the player's own clock shows it. Unlike std::chrono::current_zone(), this follows TZ and
/// needs no database of zones.
std::chrono::local_seconds local_time(WallTime time);

}  // namespace save
