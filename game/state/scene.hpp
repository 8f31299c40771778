#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <cereal/cereal.hpp>

#include "game/state/space.hpp"
#include "save/state/id.hpp"

namespace game {

/// Keeps a copy of the scene cheap: beyond this many, no more shots or drops appear.
inline constexpr std::size_t most_loose_things = 64;

enum class ShotKind : std::uint8_t { pebble, spark };

struct Shot {
  ShotKind kind = ShotKind::pebble;
  Vec position;
  Vec velocity;
  std::int32_t ticks_left = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(kind), CEREAL_NVP(position), CEREAL_NVP(velocity), CEREAL_NVP(ticks_left));
  }
};

/// An item that an enemy has left behind.
struct Drop {
  save::Id item;
  Vec position;
  std::int32_t ticks_left = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(item), CEREAL_NVP(position), CEREAL_NVP(ticks_left));
  }
};

/// A level change whose fade to black has begun.
struct Journey {
  save::Id level;
  save::Id spawn;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(level), CEREAL_NVP(spawn));
  }
};

inline constexpr std::int32_t fade_ticks = 14;

/// What is going on in the current level, and ends on leaving it.
struct Scene {
  Vec camera;  ///< The point to show in the middle of the view, as far as the level's edges allow.
  std::int32_t shake_ticks = 0;
  std::int32_t freeze_ticks = 0;  ///< The world stops for an instant when a blow lands.
  std::int32_t fight_ticks = 0;   ///< Until the fight counts as over.
  std::int32_t fade = 0;          ///< From 0 (clear) to fade_ticks (black).
  std::int32_t ticks_here = 0;    ///< Since arriving.
  std::optional<Journey> journey;
  std::vector<Shot> shots;
  std::vector<Drop> drops;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(camera), CEREAL_NVP(shake_ticks), CEREAL_NVP(freeze_ticks),
       CEREAL_NVP(fight_ticks), CEREAL_NVP(fade), CEREAL_NVP(ticks_here), CEREAL_NVP(journey),
       CEREAL_NVP(shots), CEREAL_NVP(drops));
  }
};

/// The journal's pages come first, in the order of its tabs.
enum class Page : std::uint8_t { quests, items, log, none, map, dialogue, ending, opening };
inline constexpr int journal_pages = 3;

/// What the player is reading. The world stands still meanwhile.
struct Reading {
  Page page = Page::none;
  std::int32_t ticks = 0;   ///< Since this page or line appeared.
  std::int32_t cursor = 0;  ///< The selected row or answer.
  save::Id object;          ///< The person or sign that is speaking.
  save::Id topic;
  std::int32_t line = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(page), CEREAL_NVP(ticks), CEREAL_NVP(cursor), CEREAL_NVP(object),
       CEREAL_NVP(topic), CEREAL_NVP(line));
  }
};

}  // namespace game
