#pragma once

#include "save/slots/inventory.hpp"
#include "save/slots/retention.hpp"

namespace save::detail {

/// Carries out the retention plan, and merges files until they are few enough. A file is removed
/// only once it has been checked whole, and what stays of it is durable elsewhere and read back.
/// Throws Error, having lost nothing.
void prune_and_merge(Inventory& inventory, const Label& label, const Retention& retention,
                     Duration now);

}  // namespace save::detail
