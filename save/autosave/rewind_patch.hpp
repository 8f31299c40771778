#pragma once

// How Rewind stores one value's bytes, given the bytes that it had a tick later.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

void append_count(std::string& out, std::size_t count);
std::size_t take_count(std::string_view& in);

/// Appends what turns `from` into `to`. Changed bytes are stored as differences, which repeat from
/// tick to tick where the values do not, and so compress well.
void append_patch(std::string& out, std::string_view from, std::string_view to);

/// Applies the patch at the front of `in`, and removes it.
void apply_patch(std::string_view& in, std::string& bytes);

/// The same where the size is known not to change.
void apply_patch(std::string_view& in, std::span<char> bytes);

}  // namespace save::detail
