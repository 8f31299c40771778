#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <cereal/cereal.hpp>

#include "engine/content_folder.hpp"
#include "engine/problem.hpp"

namespace game::wilds {

inline constexpr std::int32_t smallest_world = 256;
inline constexpr std::int32_t largest_world = 16384;

/// What a world is like. The shares are per cent, and hold on average over many names.
struct Climate {
  std::int32_t size = smallest_world;  ///< Tiles each way.
  std::int32_t sea_level = 0;          ///< The share under water, not counting the ocean round it.
  std::int32_t mountains = 0;          ///< Of the land.
  std::int32_t forests = 0;            ///< Of the lowland that is neither desert nor ice.
  std::int32_t deserts = 0;            ///< Of the lowland.
  std::int32_t ice = 0;                ///< Of the lowland.

  friend bool operator==(const Climate&, const Climate&) = default;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(CEREAL_NVP(size), CEREAL_NVP(sea_level), CEREAL_NVP(mountains), CEREAL_NVP(forests),
       CEREAL_NVP(deserts), CEREAL_NVP(ice));
  }
};

/// A climate that New Game offers.
struct Model {
  std::string name;
  std::string title;
  std::string description;
  Climate climate;

  template <class Archive>
  void serialize(Archive& ar) {
    ar(name, title, description, climate);
  }
};

/// Reads the `[world.NAME]` tables under each folder's `worlds/`, in order; the first is the
/// default. A later one of the same name takes the earlier one's place.
std::vector<Model> load_models(std::span<const engine::ContentFolder> folders,
                               engine::Problems& problems);

}  // namespace game::wilds
