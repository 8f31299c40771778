#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/content/fact.hpp"
#include "save/state/id.hpp"

namespace game {

struct Flag {
  std::string about;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(about);
  }
};

enum class ItemKind : std::uint8_t {
  supply,    ///< Counted, and picked up without ceremony.
  treasure,  ///< A tool or a key.
  keepsake,
  instant,  ///< Used up on the spot.
};

struct Item {
  std::string name;
  std::string about;
  save::Id sprite;
  ItemKind kind = ItemKind::supply;
  std::int32_t limit = 0;  ///< The most that can be carried.
  Effects effects;         ///< Of getting it.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, about, sprite, kind, limit, effects);
  }
};

inline bool precious(const Item& item) {
  return item.kind == ItemKind::treasure || item.kind == ItemKind::keepsake;
}

struct Stage {
  save::Id id;
  std::string text;                  ///< What to do next.
  std::optional<Condition> counter;  ///< Shown as "2/3". The stage ends when it holds.
  Conditions until;                  ///< If there are any, the stage ends when they hold.
  std::vector<save::Id> was;         ///< Its earlier names.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(id, text, counter, until, was);
  }
};

struct Quest {
  std::string title;
  std::string epilogue;              ///< The journal's text once it is done.
  std::int32_t priority = 0;         ///< The highest open quest is the next thing to do.
  std::optional<Conditions> starts;  ///< If given, it starts by itself when they hold.
  std::vector<Stage> stages;
  Effects reward;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(title, epilogue, priority, starts, stages, reward);
  }
};

struct Answer {
  std::string text;
  Conditions when;
  save::Id next;  ///< Empty ends the talk.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(text, when, next);
  }
};

/// A few lines of dialogue.
struct Topic {
  save::Id id;         ///< "odo.hello"
  bool reply = false;  ///< Only follows another topic, and never opens a talk.
  bool once = false;
  Conditions when;
  std::vector<std::string> lines;
  Effects effects;  ///< Happen as the last line is dismissed.
  std::vector<Answer> answers;
  save::Id next;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(id, reply, once, when, lines, effects, answers, next);
  }
};

struct Npc {
  std::string name;
  save::Id sprite;
  std::vector<Topic> topics;  ///< A talk opens with the first that fits.
  Conditions marked;          ///< Their news is marked only while these hold.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, sprite, topics, marked);
  }
};

enum class Behaviour : std::uint8_t { hop, charge, shoot, boss };

struct Species {
  std::string name;
  save::Id sprite;
  Behaviour behaviour = Behaviour::hop;
  std::int32_t health = 1;
  std::int32_t damage = 1;
  std::int32_t speed = 0;   ///< Of its attack, in sub-pixels a tick.
  std::int32_t sight = 0;   ///< In sub-pixels.
  std::int32_t radius = 0;  ///< In sub-pixels.
  std::vector<save::Id> drops;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, sprite, behaviour, health, damage, speed, sight, radius, drops);
  }
};

/// The `[game]` table.
struct Premise {
  save::Id first_level;
  std::vector<std::string> opening;  ///< Its pages.
  std::vector<std::string> ending;   ///< Its pages.
  std::string all_done;              ///< The journal's advice when no quest is open.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(first_level, opening, ending, all_done);
  }
};

}  // namespace game
