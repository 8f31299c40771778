#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

#include "engine/frame_clock.hpp"

namespace game {

/// Counts steps since New Game.
using Tick = std::int64_t;

using engine::ticks_per_second;
inline constexpr std::int32_t ticks_per_game_minute = 20;
inline constexpr std::int32_t minutes_per_hour = 60;
inline constexpr std::int32_t minutes_per_day = 24 * minutes_per_hour;
inline constexpr std::int32_t ticks_per_day = minutes_per_day * ticks_per_game_minute;

inline constexpr std::int32_t dawn_minute = 6 * minutes_per_hour;
inline constexpr std::int32_t morning_minute = 8 * minutes_per_hour;
inline constexpr std::int32_t dusk_minute = 20 * minutes_per_hour;

struct Clock {
  Tick tick = 0;                                                      ///< Also the play time.
  std::int32_t time_of_day = morning_minute * ticks_per_game_minute;  ///< Ticks since midnight.

  constexpr std::int32_t minute() const { return time_of_day / ticks_per_game_minute; }
  constexpr bool night() const { return minute() < dawn_minute || minute() >= dusk_minute; }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(tick), CEREAL_NVP(time_of_day));
  }
};

}  // namespace game
