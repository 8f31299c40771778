#pragma once

#include "save/slots/inventory.hpp"
#include "save/slots/retention.hpp"

namespace save::detail {

/// Tidies a slot whose newest file is durable and has been read back: restores the label's second
/// copy, sets damaged files aside, removes abandoned drafts and prunes. The caller holds the lock.
/// `known` is the label as the caller last saw it, in case both copies have gone.
void keep_up(FileSystem& files, Inventory& inventory, const Label& known,
             const Retention& retention, Duration now);

}  // namespace save::detail
