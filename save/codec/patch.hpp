#pragma once

// How a record of any size differs from what it was: stretches of bytes to replace.

#include <string>

#include "save/codec/stored_value.hpp"

namespace save::detail {

/// Goes by field and by element, so a change of length in one place costs nothing in others.
void write_patch(const Type& type, std::string_view was, std::string_view is, ByteWriter& out);

/// Throws Error (damaged).
void apply_patch(std::string_view patch, std::string& record);

}  // namespace save::detail
