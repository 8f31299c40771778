#pragma once

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// Asks the system never to interrupt another thread in order to wake the calling one. A port may
/// do nothing.
void run_in_background();

}  // namespace save::detail
