#pragma once

#include "save/slots/inventory.hpp"

namespace save::detail {

/// A slot as the player is told of it.
Slot diagnose(SlotId id, const Inventory& inventory);

Error newer_error();

/// Throws Error (newer) if this build must neither load nor change the slot.
void refuse_newer(const Inventory& inventory);

}  // namespace save::detail
