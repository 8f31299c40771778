#pragma once

// Words and dates, as the screens show them.

#include <string>
#include <string_view>

#include "save/base/checkpoint.hpp"

namespace save::ui {

/// Accents are joined to their letters, and control characters but the line feed become spaces.
/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string decode(std::string_view utf8);
std::string encode(std::u32string_view letters);

/// `text` without case or accents, so that "zoe" finds "Zoë".
std::string search_key(std::string_view text);

/// "Today, 14:32", "Yesterday, 09:05", "Monday, 21:40", "3 March, 18:00" or "3 March 2024", in
/// local time.
std::string human_date(WallTime when, WallTime now);

/// "4:07" or "12:04:07".
std::string play_time(Duration played);

/// The slot's name, or a stand-in if it has none.
std::string title_of(const Slot& slot);

}  // namespace save::ui
