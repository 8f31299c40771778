#pragma once

#include <span>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

enum class Content : bool {
  any,
  plane,  ///< One byte of many numbers: it repeats in long stretches or not at all.
};

/// One zstd frame. Valid until this thread's next call.
std::string_view compress(std::string_view raw, Content content = Content::any);

/// Fills exactly `raw`, or throws Error (damaged).
void decompress(std::string_view packed, std::span<char> raw);

}  // namespace save::detail
