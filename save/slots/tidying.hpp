#pragma once

#include "save/slots/inventory.hpp"
#include "save/slots/retention.hpp"

namespace save::detail {

/// For a slot whose newest file is durable and has been read back: restores the label's second
/// copy, sets damaged files aside, removes abandoned drafts, prunes and merges. The caller holds
/// the lock. `known` is the label as the caller last saw it, in case both copies have gone.
void tidy_slot(Inventory& inventory, const Label& known, const Retention& retention, Duration now);

}  // namespace save::detail
