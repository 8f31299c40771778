#pragma once

#include <string_view>

#include "game/rules/step.hpp"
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

  void play(std::string_view sound) const { outcome.sounds.push_back(sound); }
  /// Starts a burst of particles, which the rules never look at again.
  void burst(std::string_view emitter, Vec position) const;
};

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
