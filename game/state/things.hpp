#pragma once

#include <cstdint>

#include <cereal/cereal.hpp>

#include "game/state/space.hpp"
#include "game/state/time.hpp"
#include "save/state/id.hpp"

// What has become of the objects on the maps. Each default value is the object as the map has it,
// and places are offsets from there, so an untouched object needs no record.

namespace game {

struct DoorState {
  bool unlocked = false;      ///< Open for good.
  std::int32_t openness = 0;  ///< From 0 (shut) to door_travel.

  friend bool operator==(const DoorState&, const DoorState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(unlocked), CEREAL_NVP(openness));
  }
};

struct SwitchState {
  bool on = false;
  std::int32_t ticks_left = 0;  ///< Of a timed switch that is on.

  friend bool operator==(const SwitchState&, const SwitchState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(on), CEREAL_NVP(ticks_left));
  }
};

struct CableState {
  save::Id socket;  ///< Where the player has plugged it instead.

  friend bool operator==(const CableState&, const CableState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(socket));
  }
};

struct PlateState {
  bool pressed = false;

  friend bool operator==(const PlateState&, const PlateState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(pressed));
  }
};

struct BlockState {
  Vec offset;
  Vec slide;          ///< What is left of the push.
  bool sunk = false;  ///< Fills a pit.

  friend bool operator==(const BlockState&, const BlockState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(offset), CEREAL_NVP(slide), CEREAL_NVP(sunk));
  }
};

struct PlatformState {
  std::int32_t phase = 0;  ///< Ticks into the round trip.

  friend bool operator==(const PlatformState&, const PlatformState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(phase));
  }
};

struct PersonState {
  Vec offset;

  friend bool operator==(const PersonState&, const PersonState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(offset));
  }
};

enum class Mood : std::uint8_t { idle, roam, wind_up, attack, dazed, gone };

struct EnemyState {
  Vec offset;
  Vec velocity;
  Vec knock_back;
  Facing facing = Facing::down;
  Mood mood = Mood::idle;
  std::int32_t mood_ticks = 0;  ///< How long the mood has lasted.
  std::int32_t wounds = 0;
  std::int32_t flash_ticks = 0;  ///< What is left of the flinch, in which it cannot be hurt again.

  friend bool operator==(const EnemyState&, const EnemyState&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(offset), CEREAL_NVP(velocity), CEREAL_NVP(knock_back), CEREAL_NVP(facing),
       CEREAL_NVP(mood), CEREAL_NVP(mood_ticks), CEREAL_NVP(wounds), CEREAL_NVP(flash_ticks));
  }
};

/// A record that `--entries` adds, to try saving at the size of a far bigger game.
struct Entry {
  Vec position;
  std::int32_t health = 0;
  std::uint32_t flags = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(position), CEREAL_NVP(health), CEREAL_NVP(flags));
  }
};

}  // namespace game
