#pragma once

#include <cstdint>
#include <string>

#include <cereal/cereal.hpp>

#include "game/state/time.hpp"
#include "save/state/id.hpp"

namespace game {

/// No flag or item count goes beyond this, either way.
inline constexpr std::int32_t largest_count = 1'000'000'000;

struct Moment {
  Tick tick = 0;
  save::Id level;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(tick), CEREAL_NVP(level));
  }
};

/// How often something has happened, and when and where it first did.
struct Tally {
  std::int32_t times = 0;
  Moment first;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(times), CEREAL_NVP(first));
  }
};

struct FlagState {
  std::int32_t value = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(value));
  }
};

struct ItemState {
  std::int32_t count = 0;  ///< Carried now.
  Tally found;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(count), CEREAL_NVP(found));
  }
};

struct QuestState {
  save::Id stage;  ///< Empty once the quest is done.
  Tick changed_at = 0;
  Tally asked;
  Tally done;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(stage), CEREAL_NVP(changed_at), CEREAL_NVP(asked), CEREAL_NVP(done));
  }
};

enum class LogKind : std::uint8_t { note, item, quest };

struct LogLine {
  Tick tick = 0;
  LogKind kind = LogKind::note;
  std::string text;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(tick), CEREAL_NVP(kind), CEREAL_NVP(text));
  }
};

}  // namespace game
