#pragma once

#include "save/slots/inventory.hpp"

namespace save::detail {

/// A slot as the player is told of it.
Slot diagnose(SlotId id, const Inventory& inventory);

}  // namespace save::detail
