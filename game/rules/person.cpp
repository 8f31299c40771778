#include "game/rules/person.hpp"

namespace game {
namespace {

constexpr std::int32_t stroll_speed = 8;
constexpr std::int32_t greeting_distance = 2 * tile;

Vec destination(const World& world, const Person& person) {
  return world.state.clock.night() ? person.night_offset : Vec{};
}

/// People keep to one L-shaped way, which the map's author leaves clear: across and then up or
/// down in the evening, and the same way back.
Vec next_stride(const World& world, const Person& person) {
  const Vec left = destination(world, person) - world.state.people.get(person.id).offset;
  const bool across = world.state.clock.night() ? left.x != 0 : left.y == 0;
  return at_most(across ? Vec{left.x, 0} : Vec{0, left.y}, stroll_speed);
}

}  // namespace

Vec position_of(const World& world, const Person& person) {
  return person.area.centre() + world.state.people.get(person.id).offset;
}

Pose pose_of(const World& world, const Person& person) {
  const Vec position = position_of(world, person);
  const Vec to_player = world.state.player.position - position;
  if (length(to_player) < greeting_distance) return {position, facing_of(to_player)};
  const Vec stride = next_stride(world, person);
  return {position, facing_of(stride), stride != Vec{}};
}

void step_people(const Turn& turn) {
  for (const Person& person : turn.level.people) {
    if (!pose_of(turn, person).walking) continue;
    const Vec offset = turn.state.people.get(person.id).offset + next_stride(turn, person);
    remember(turn.state.people, person.id, {offset});
  }
}

void place_people(const Turn& turn) {
  for (const Person& person : turn.level.people) {
    remember(turn.state.people, person.id, {destination(turn, person)});
  }
}

}  // namespace game
