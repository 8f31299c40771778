#include "game/rules/plate.hpp"

#include <algorithm>

#include "game/rules/block.hpp"
#include "game/rules/echo.hpp"

namespace game {

void step_plates(const Turn& turn) {
  const std::vector<EchoPose> echoes = echoes_in(turn);
  for (const Relay& plate : turn.level.plates) {
    const auto stands_here = [&](const EchoPose& it) { return plate.area.contains(it.position); };
    const bool weighed_down = plate.area.contains(turn.state.player.position) ||
                              std::ranges::any_of(echoes, stands_here) ||
                              block_in(turn, plate.area.grown(-tile / 4)) != nullptr;
    const PlateState now{weighed_down && present(turn, plate)};
    if (now != turn.state.plates.get(plate.id)) turn.play(sounds::plate);
    remember(turn.state.plates, plate.id, now);
  }
}

}  // namespace game
