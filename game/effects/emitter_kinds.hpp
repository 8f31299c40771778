#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include <cereal/cereal.hpp>

#include "engine/content_folder.hpp"
#include "engine/particle_kind.hpp"
#include "engine/problem.hpp"
#include "save/state/id.hpp"

namespace game::effects {

struct EmitterKind {
  engine::ParticleKind particles;
  std::vector<save::Id> with;  ///< Other kinds that start with it, as smoke does with fire.

  template <class Archive>
  void serialize(Archive& ar) {
    ar(particles, with);
  }
};

struct EmitterKinds {
  std::unordered_map<save::Id, EmitterKind> by_name;
  engine::Rect reach;  ///< Holds the reach of every kind.

  /// Null if no loaded content defines it.
  const EmitterKind* find(save::Id name) const {
    const auto found = by_name.find(name);
    return found == by_name.end() ? nullptr : &found->second;
  }

  template <class Archive>
  void serialize(Archive& ar) {
    ar(by_name, reach);
  }
};

/// Reads the `[emitter.NAME]` tables under each folder's `emitters/`. Later ones replace earlier.
EmitterKinds load_emitter_kinds(std::span<const engine::ContentFolder> folders,
                                engine::Problems& problems);

}  // namespace game::effects
