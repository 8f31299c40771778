#pragma once

#include <cstdint>
#include <vector>

#include "save/state/id.hpp"

namespace game {

enum class FactKind : std::uint8_t {
  flag,
  item,
  found,
  quest,
  finished,
  said,
  defeated,
  visited,
  level,
  health,
  max_health,
  time,
  night,
  keepsakes,
  ending,
  echoes,
};

/// Something that the story can ask about or change, such as `item.locket`. Dialogue, quests,
/// doors, scripts and `--set` all speak of the world in these terms.
struct Fact {
  FactKind kind = FactKind::flag;
  save::Id subject;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(kind, subject);
  }
};

/// A number, or for a quest the name of a stage. A quest's own number is 0 until it is asked for,
/// then counts its stages, and is one more when it is done.
struct Value {
  std::int32_t number = 0;
  save::Id stage;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(number, stage);
  }
};

enum class Comparison : std::uint8_t { equal, unequal, less, at_most, greater, at_least };

/// `item.mushroom >= 3`
struct Condition {
  Fact fact;
  Comparison comparison = Comparison::unequal;
  Value value;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(fact, comparison, value);
  }
};

/// `item.locket += 1`, or `flag.met_odo = 1`.
struct Effect {
  Fact fact;
  bool relative = false;
  Value value;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(fact, relative, value);
  }
};

/// Holds if all of them do.
using Conditions = std::vector<Condition>;
using Effects = std::vector<Effect>;

}  // namespace game
