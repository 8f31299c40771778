#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/draw_list.hpp"
#include "game/rules/world.hpp"
#include "game/view/view.hpp"

namespace game {

inline constexpr std::int32_t tile_pixels = tile / pixel;
inline constexpr engine::Size tile_size{tile_pixels, tile_pixels};

/// A thing's picture ends this far south of where it meets the ground, which is what sorts it.
inline constexpr std::int32_t footing = 4;

/// The middle of an area's bottom edge, in pixels: where a thing that fills it stands.
constexpr engine::Point foot_of(Box area) { return to_pixels({area.centre().x, area.high.y}); }

/// Visits those of a level's objects that are there now.
void for_each_present(const World& world, const auto& objects, auto&& visit) {
  for (const auto& object : objects) {
    if (present(world, object)) visit(object);
  }
}

/// What a standing thing does about others that stand in front of it or behind it.
enum class Presence : std::uint8_t {
  plain,
  screen,  ///< Tall enough to hide someone.
  vital,   ///< Shows faintly through a screen.
};

constexpr Presence presence_of_scenery(const engine::Quad& quad) {
  return quad.target.h >= 2 * tile_pixels ? Presence::screen : Presence::plain;
}

/// The world's part of one frame while it is gathered. Things may be added in any order. Places are
/// in the level's pixels; quads are in the view's.
class Diorama {
 public:
  Diorama(const World& shown, const engine::Atlas& pictures, const ViewOptions& options);

  /// Where something is at this instant, given how to find it in any state.
  template <class Locate>
  Vec between_ticks(Locate locate) const {
    const Vec now = locate(world);
    return before_ ? part_way(locate(*before_), now) : now;
  }
  /// The same, for something whose last place is known.
  Vec part_way(Vec from, Vec to) const;

  Vec player_position() const {
    return between_ticks([](const World& at) { return at.state.player.position; });
  }

  engine::Rect camera() const { return camera_; }
  std::uint64_t ticks() const { return static_cast<std::uint64_t>(world.state.clock.tick); }
  float progress() const { return progress_; }
  engine::Point to_view(engine::Point place) const { return place - camera_.corner(); }

  engine::Quad quad(const engine::Sprite& sprite, std::uint64_t age, engine::Point place,
                    const engine::Style& style = {}) const;
  /// The sprite, animated by the world's clock.
  engine::Quad quad(std::string_view sprite, engine::Point place,
                    const engine::Style& style = {}) const;
  /// One frame of a sprite whose frames are states or varieties.
  engine::Quad still(const engine::Sprite& sprite, std::size_t frame, engine::Point place) const;

  /// Puts a quad on the floor, above those already there.
  void lay(const engine::Quad& quad);
  /// Puts a quad in front of everything whose `foot`, a y in the level, is further north.
  void stand(const engine::Quad& quad, std::int32_t foot, Presence presence = Presence::plain);
  /// Puts a quad above all that stands.
  void hang(const engine::Quad& quad);
  void light(std::string_view sprite, engine::Point place, engine::Color color);
  /// Lights a thing that the player needs, just enough to find it in the dark.
  void pick_out(engine::Point foot);

  /// Floor tiles, which are many and already known to be in view, go straight here.
  engine::Quads& floor() { return list_.world; }

  /// Sorts what was added into a frame, still in full daylight. Call it once.
  engine::DrawList take_frame();

  const World& world;
  const engine::Atlas& atlas;

 private:
  struct Standing {
    engine::Quad quad;
    std::int32_t foot = 0;
    Presence presence = Presence::plain;
  };

  engine::Rect aim(const ViewOptions& options) const;
  bool in_view(const engine::Quad& quad) const;

  std::optional<World> before_;
  float progress_;
  engine::Rect camera_;
  engine::DrawList list_;
  std::vector<Standing> standing_;
  engine::Quads hanging_;
};

}  // namespace game
