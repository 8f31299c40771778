#include "game/rules/wilderness.hpp"

#include "game/rules/log.hpp"
#include "game/rules/player.hpp"

namespace game {
namespace {

wilds::Ground wild_tile(const State& state, TilePos at) {
  return wilds::ground_at(wilds::Generator(state.wilds), state.cleared, at);
}

}  // namespace

Ground wild_ground_at(const State& state, TilePos at) {
  const wilds::Ground ground = wild_tile(state, at);
  if (ground.is_water()) return Ground::water;
  return ground.is_solid() ? Ground::solid : Ground::floor;
}

bool can_clear(const World& world, TilePos at) {
  return world.level.generated && wild_tile(world.state, at).can_be_cleared();
}

bool is_tree(const State& state, TilePos at) {
  return wild_tile(state, at).feature == wilds::Feature::tree;
}

void clear_ground(const Turn& turn, TilePos at) {
  State& state = turn.state;
  if (!carries(state, gear::axe)) {
    write_log(state, LogKind::note, "It would take an axe.");
    return turn.play(sounds::locked);
  }
  const bool tree = is_tree(state, at);
  wilds::clear(wilds::Generator(state.wilds), state.cleared, at);
  begin(state.player, Action::swing);
  turn.play(sounds::chop);
  turn.burst(tree ? "leaves" : "rubble", area_of(at).centre());
  turn.story().give(save::Id(tree ? gear::wood : gear::stone), 1);
}

void explore_wilds(const Turn& turn) {
  if (turn.level.generated)
    wilds::explore(turn.state.explored, tile_at(turn.state.player.position));
}

}  // namespace game
