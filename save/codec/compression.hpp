#pragma once

#include <span>
#include <string>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

/// One zstd frame of the parts in order, each with statistics of its own.
/// Valid until this thread's next call.
std::string_view compress(std::initializer_list<std::string_view> parts);

/// Fills exactly `raw`, or throws Error (damaged).
void decompress(std::string_view packed, std::span<char> raw);

}  // namespace save::detail
