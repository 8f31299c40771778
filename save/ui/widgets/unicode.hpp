#pragma once

#include <string>
#include <string_view>

#include "save/base/cereal_lookup.hpp"

namespace save::ui {

/// Accents are joined to their letters, and control characters but the line feed become spaces.
/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view letters);

/// `text` without case or accents, so that "zoe" finds "Zoë".
std::string search_key(std::string_view text);

}  // namespace save::ui
