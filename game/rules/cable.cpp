#include "game/rules/cable.hpp"

#include "game/rules/log.hpp"

namespace game {
namespace {

void refuse_socket(const Turn& turn, std::string reason) {
  write_log(turn.state, LogKind::note, std::move(reason));
  turn.play(sounds::locked);
}

}  // namespace

const Relay* home_socket(const World& world, const Switch& lever) {
  const Relay* chosen = with_id(world.level.sockets, world.state.cables.get(lever.id).socket);
  return chosen != nullptr ? chosen : with_id(world.level.sockets, lever.socket);
}

const Relay* socket_of(const World& world, const Switch& lever) {
  const bool loose = lever.socket.empty() || world.state.player.carried_cable == lever.id;
  return loose ? nullptr : home_socket(world, lever);
}

const Switch* plugged_into(const World& world, const Relay& socket) {
  for (const Switch& lever : world.level.switches) {
    if (socket_of(world, lever) == &socket) return &lever;
  }
  return nullptr;
}

void use_socket(const Turn& turn, const Relay& socket) {
  save::Id& in_hand = turn.state.player.carried_cable;
  const Switch* carried = with_id(turn.level.switches, in_hand);
  const Switch* plugged = plugged_into(turn, socket);
  if (carried != nullptr) {
    if (plugged != nullptr) return refuse_socket(turn, "That socket is taken.");
    remember(turn.state.cables, carried->id,
             {socket.id == carried->socket ? save::Id() : socket.id});
    in_hand = {};
    turn.burst("sparkle", socket.area.centre());
  } else if (plugged == nullptr) {
    return refuse_socket(turn, "An empty socket. It wants a lever's cable.");
  } else if (!carries(turn.state, gear::spanner)) {
    return refuse_socket(turn, "The plug is bolted in. A spanner would shift it.");
  } else {
    in_hand = plugged->id;
  }
  turn.play(sounds::plug);
}

void step_cables(const Turn& turn) {
  Player& player = turn.state.player;
  const Switch* lever = with_id(turn.level.switches, player.carried_cable);
  if (lever == nullptr || length(player.position - lever->area.centre()) <= lever->cable_length) {
    return;
  }
  player.carried_cable = {};
  write_log(turn.state, LogKind::note, "Twang! The cable won't reach that far.");
  turn.play(sounds::plug);
}

}  // namespace game
