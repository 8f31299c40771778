#pragma once

#include <map>
#include <vector>

#include "game/content/level.hpp"
#include "game/content/story.hpp"
#include "game/effects/emitter_kinds.hpp"
#include "game/wilds/model.hpp"

namespace game {

/// Definitions by name, in the order of their names.
template <class T>
class Catalog {
 public:
  /// Null if nothing has this name, as when its mod is absent.
  const T* find(save::Id id) const {
    const auto found = entries_.find(id);
    return found == entries_.end() ? nullptr : &found->second;
  }
  bool contains(save::Id id) const { return entries_.contains(id); }
  /// For a name that loading has checked.
  const T& at(save::Id id) const { return entries_.at(id); }
  /// Adds a blank definition if there is none.
  T& operator[](save::Id id) { return entries_[id]; }

  std::size_t size() const { return entries_.size(); }
  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(entries_);
  }

 private:
  std::map<save::Id, T> entries_;
};

/// A definition that saves may know by an earlier name.
struct Rename {
  FactKind kind = FactKind::flag;  ///< `flag`, `item`, `quest`, `said`, `defeated` or `level`.
  save::Id from;
  save::Id to;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(kind, from, to);
  }
};

/// All that the game and its mods define. It never changes during play, so any thread may read it.
struct Content {
  Premise premise;
  Catalog<Flag> flags;
  Catalog<Item> items;
  Catalog<Quest> quests;
  Catalog<Npc> npcs;
  Catalog<Species> species;
  Catalog<Level> levels;
  effects::EmitterKinds emitters;
  std::vector<wilds::Model> worlds;  ///< The first is the default.
  /// The quests that start by themselves, so that a tick need not look through them all.
  std::vector<save::Id> self_starting;
  std::vector<Rename> renames;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(premise, flags, items, quests, npcs, species, levels, emitters, worlds, self_starting,
       renames);
  }
};

}  // namespace game
