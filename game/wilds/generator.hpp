#pragma once

#include <cstdint>
#include <optional>

#include "engine/geometry.hpp"
#include "game/wilds/ground.hpp"
#include "game/wilds/landmarks.hpp"
#include "game/wilds/recipe.hpp"

namespace game::wilds {

/// The untouched world of a recipe, as a function of the place. It is a few numbers, cheap to make
/// and to copy. Saves depend on every detail of its output, which a test pins.
class Generator {
 public:
  /// Tiles each way from the entrance and the goal that are sure to be open.
  static constexpr std::int32_t clearing_radius = 3;

  explicit Generator(const Recipe& recipe);

  /// Everything outside the world is sea.
  Ground at(engine::Point place) const;

  /// The terrain before the trail and landmarks are put in.
  Terrain natural_terrain(engine::Point place) const;

  /// The landmark in the plot that holds `place`, if the plot has room for one.
  std::optional<Landmark> landmark_near(engine::Point place) const;

  /// The northmost tile of the trail in a column. The tile above it is open land.
  engine::Point trail_edge(std::int32_t column) const;

  std::uint64_t seed() const { return seed_; }
  friend bool operator==(const Generator&, const Generator&) = default;

 private:
  /// The independent sources of chance.
  enum class Field : std::uint8_t { height, warmth, damp, scatter, landmarks, trail, thicket };

  std::uint64_t seed_of(Field field) const;
  std::int32_t height(engine::Point place) const;
  Terrain terrain(engine::Point place, std::int32_t level) const;
  Feature scatter(engine::Point place, Terrain underfoot, std::uint64_t chance) const;
  std::int32_t trail_row(std::int32_t column) const;
  std::int32_t distance_to_trail(engine::Point place) const;
  std::int32_t distance_to_clearing(engine::Point place) const;

  std::uint64_t seed_;
  std::int32_t size_;
  engine::Point entrance_;
  engine::Point goal_;
  // The levels of noise at which one terrain gives way to the next.
  std::int32_t shore_;
  std::int32_t foothills_;
  std::int32_t peaks_;
  std::int32_t frost_;
  std::int32_t drought_;
  std::int32_t woodland_;
};

}  // namespace game::wilds
