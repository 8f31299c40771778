#pragma once

#include <span>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// One zstd frame. Valid until this thread's next call.
std::string_view compress(std::string_view raw);

/// Fills exactly `raw`, or throws Error (damaged).
void decompress(std::string_view packed, std::span<char> raw);

}  // namespace save::detail
