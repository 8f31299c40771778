#pragma once

#include <string>

#include "save/store.hpp"
#include "tools/save_tool/output.hpp"

namespace save_tool {

/// A value on one line, so that dumps can be searched and compared. A struct whose fields all have
/// names becomes an object, and any other an array.
std::string value_text(const save::StoredValue& value, Format format);

/// In quotes, and safe to print.
std::string in_quotes(std::string_view text, Format format);

/// A table's key, which is its own text if it is a name.
std::string key_text(const save::MemberLayout& table, const std::string& key, Format format);

/// By name, by number, or field by field.
bool key_comes_before(const save::MemberLayout& table, const std::string& a, const std::string& b);

}  // namespace save_tool
