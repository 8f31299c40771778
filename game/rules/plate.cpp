#include "game/rules/plate.hpp"

#include "game/rules/block.hpp"

namespace game {

void step_plates(const Turn& turn) {
  for (const Relay& plate : turn.level.plates) {
    const bool weighed_down = plate.area.contains(turn.state.player.position) ||
                              block_in(turn, plate.area.grown(-tile / 4)) != nullptr;
    const PlateState now{weighed_down && present(turn, plate)};
    if (now != turn.state.plates.get(plate.id)) turn.play(sounds::plate);
    remember(turn.state.plates, plate.id, now);
  }
}

}  // namespace game
