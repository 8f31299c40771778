#include "game/view/sprites.hpp"

#include <format>

namespace game {
namespace {

constexpr std::int32_t mark_side = 12;
constexpr engine::Region missing_region{engine::Region::solid, {0, 0, mark_side, mark_side}};

const engine::Sprite& missing_sprite() {
  static const engine::Sprite mark{.frames = {missing_region},
                                   .origin = {mark_side / 2, mark_side}};
  return mark;
}

}  // namespace

const engine::Sprite& sprite_named(const engine::Atlas& atlas, std::string_view name) {
  const engine::Sprite* found = atlas.find(name);
  return found ? *found : missing_sprite();
}

const engine::Sprite& first_sprite(const engine::Atlas& atlas,
                                   std::initializer_list<std::string> names) {
  for (const std::string& name : names) {
    if (const engine::Sprite* found = atlas.find(name)) return *found;
  }
  return missing_sprite();
}

const engine::Sprite& pose_sprite(const engine::Atlas& atlas, std::string_view figure,
                                  std::string_view pose, std::string_view side) {
  return first_sprite(
      atlas, {std::format("{}.{}.{}", figure, pose, side), std::format("{}.{}", figure, pose),
              std::format("{}.stand.{}", figure, side), std::format("{}.stand", figure),
              std::string(figure)});
}

bool is_missing(const engine::Region& source) { return source == missing_region; }

}  // namespace game
