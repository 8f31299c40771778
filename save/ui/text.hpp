#pragma once

// Dates, times and names, as the screens show them.

#include <string>

#include "save/base/checkpoint.hpp"

namespace save::ui {

/// "Today, 14:32", "Yesterday, 09:05", "Monday, 21:40", "3 March, 18:00" or "3 March 2024", in
/// local time.
std::string human_date(WallTime when, WallTime now);

/// "4:07" or "12:04:07".
std::string play_time(Duration played);

/// The slot's name, or a stand-in if it has none.
std::string title_of(const Slot& slot);

}  // namespace save::ui
