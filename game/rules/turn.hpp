#pragma once

#include <string_view>

#include "game/rules/sounds.hpp"
#include "game/rules/step.hpp"
#include "game/rules/story.hpp"
#include "game/rules/world.hpp"

namespace game {

/// One tick in progress: what each entity's rules are handed.
struct Turn {
  const Content& content;
  State& state;
  const Level& level;
  Outcome& outcome;
  Input held;
  Input pressed;  ///< Held now, and not in the tick before.

  operator World() const { return {content, state, level}; }

  Storyteller story() const { return {content, state, outcome}; }
  void play(std::string_view sound) const { outcome.sounds.push_back(sound); }
  /// Starts a burst of particles, which the rules never look at again.
  void burst(std::string_view emitter, Vec position) const {
    effects::emit(state.emitters, content.emitters, save::Id(emitter), level.id,
                  to_pixels(position), state.clock.tick);
  }
};

/// Timers stop at 0, and stopwatches after an hour, so that a game can be left on for ever.
constexpr void count_down(std::int32_t& ticks) { ticks -= ticks > 0 ? 1 : 0; }
inline constexpr std::int32_t longest_count = 3600 * ticks_per_second;
constexpr void count_up(std::int32_t& ticks) { ticks += ticks < longest_count ? 1 : 0; }

/// Stores a record, or none at all if it is as the map has it. An unchanged record is not
/// written, so that its page stays shared with the last snapshot.
template <class Record>
void remember(save::Table<Record>& table, save::Id id, const Record& record) {
  if (record == Record{}) {
    table.erase(id);
  } else if (record != table.get(id)) {
    table.set(id, record);
  }
}

}  // namespace game
