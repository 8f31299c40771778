#pragma once

// How Rewind stores one value's bytes, given the bytes that it had a tick later. Unlike a patch in
// a file, it needs no layout, and goes from the newer bytes to the older.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "save/codec/bytes.hpp"

namespace save::detail {

/// Appends what turns `from` into `to`. Changed bytes are stored as differences, which repeat from
/// tick to tick where the values do not, and so compress well.
void write_undo(ByteWriter& out, std::string_view from, std::string_view to);

/// Applies the patch at the front of `in`.
void apply_undo(ByteReader& in, std::string& bytes);

/// The same where the size is known not to change.
void apply_undo(ByteReader& in, std::span<char> bytes);

}  // namespace save::detail
