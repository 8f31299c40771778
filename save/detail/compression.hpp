#pragma once

#include <span>
#include <string>
#include <string_view>

#include "save/detail/cereal_lookup.hpp"

namespace save::detail {

/// Appends one zstd frame to `out`.
void compress(std::string_view raw, std::string& out);

/// Fills exactly `raw`, or throws Error (damaged).
void decompress(std::string_view packed, std::span<char> raw);

}  // namespace save::detail
