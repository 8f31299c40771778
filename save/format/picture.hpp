#pragma once

#include <string>
#include <string_view>

#include "save/base/checkpoint.hpp"

namespace save::detail {

/// No picture's bytes can be longer.
inline constexpr std::size_t picture_limit_bytes = 20U << 20;

/// Throws Error (refused) if the picture is empty, too large or not of its stated size.
std::string pack_picture(const Pixels& pixels);

/// Throws Error (damaged).
Pixels unpack_picture(std::string_view bytes);

}  // namespace save::detail
