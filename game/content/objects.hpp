#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/content/fact.hpp"
#include "game/state/space.hpp"
#include "save/state/id.hpp"

namespace game {

/// What an object is placed relative to: the map's top left, Tiled's 0,0, or a part of the Wilds.
enum class Anchor : std::uint8_t { map, origin, entrance, goal, trail };

/// What every object on a map has.
struct Object {
  save::Id id;    ///< "village/12": the level and Tiled's object id. Its records go by this.
  save::Id name;  ///< By which other objects, scripts and `--at` refer to it. May be empty.
  Box area;
  Anchor anchor = Anchor::map;
  Conditions when;  ///< The object is there only while these hold.
  /// Differs between two objects of one id if the records of one would be wrong for the other. 0
  /// for an object that has no records.
  std::uint32_t identity = 0;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(id, name, area, anchor, when, identity);
  }
};

/// Where the player arrives.
struct Spawn : Object {
  Facing facing = Facing::down;

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(facing);
  }
};

struct Exit : Object {
  save::Id level;
  save::Id spawn;

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(level, spawn);
  }
};

struct Person : Object {
  save::Id npc;
  Vec night_offset;  ///< Where they walk at dusk.

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(npc, night_offset);
  }
};

/// Something to read or look at.
struct Sign : Object {
  save::Id sprite;
  std::vector<std::string> lines;

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(sprite, lines);
  }
};

/// Shows a line of advice while the player is inside.
struct Hint : Object {
  std::string text;

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(text);
  }
};

struct Pickup : Object {
  save::Id item;
  std::int32_t count = 1;
  bool chest = false;
  bool endless = false;  ///< Tops the player up to `count` as often as needed.
  save::Id sprite;       ///< As it lies there. If empty, the item's own.

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(item, count, chest, endless, sprite);
  }
};

struct Door : Object {
  save::Id sprite;
  save::Id key;
  std::optional<Conditions> opens;  ///< If given, it stands open while they hold.
  std::int32_t needs = 1;           ///< How many switches and plates must be on to open it.
  bool latch = false;               ///< Stays open once it has opened.
  bool cut = false;                 ///< Gives way to the sword.
  std::string text;                 ///< Said when it does not open.
  Effects effects;                  ///< Of its starting to open.

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(sprite, key, opens, needs, latch, cut, text, effects);
  }
};

struct Switch : Object {
  save::Id sprite;
  std::vector<save::Id> targets;  ///< Doors, platforms and trapdoors.
  std::int32_t duration = 0;      ///< In ticks; 0 stays as it is put.
  bool far = false;               ///< Worked by a pebble, and not by hand.
  save::Id socket;                ///< Where its cable is plugged at first, if it has one.
  std::int32_t cable_length = 0;  ///< In sub-pixels.
  std::string verb;               ///< For the prompt.

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(sprite, targets, duration, far, socket, cable_length, verb);
  }
};

/// A pressure plate or a socket, which passes its power on.
struct Relay : Object {
  std::vector<save::Id> targets;
  save::Id sprite;

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(targets, sprite);
  }
};

struct Platform : Object {
  Vec travel;            ///< To the far end of its trip.
  bool powered = false;  ///< Runs only while a switch or plate is on.

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(travel, powered);
  }
};

struct Enemy : Object {
  save::Id species;
  std::int32_t respawn_ticks = 0;  ///< Not 0 for a spawner.
  save::Id host;                   ///< The enemy that it is inside until that is defeated.
  bool wary = false;               ///< Off its guard only while it chases an echo.

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(species, respawn_ticks, host, wary);
  }
};

/// Particles that never stop, such as a campfire's.
struct Fountain : Object {
  save::Id emitter;

  template <class Archive>
  void serialize(Archive& ar) {
    Object::serialize(ar);
    ar(emitter);
  }
};

}  // namespace game
