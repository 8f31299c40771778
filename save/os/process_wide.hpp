#pragma once

#include <cstdint>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// The one object that every copy of this code in the process shares: a program and each library
/// that it loads may have linked its own. The first to ask calls `make`. It needs no exported
/// symbol and no linker flag. Stops the program if the object was made with another `layout`.
/// Call it once, while the program or library is being loaded.
void* process_wide(std::uint32_t layout, void* (*make)());

}  // namespace save::detail
