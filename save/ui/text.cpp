#include "save/ui/text.hpp"

#include <format>

#include "save/os/clock.hpp"

namespace save::ui {

std::string human_date(WallTime when, WallTime now) {
  using std::chrono::days;
  constexpr std::chrono::sys_days year_10000 = std::chrono::year(10000) / 1 / 1;
  if (when < WallTime() || when >= year_10000) return "Date unknown";
  const auto then = local_time(when);
  const auto today = std::chrono::floor<days>(local_time(now));
  const std::chrono::year_month_day date(std::chrono::floor<days>(then));
  const auto days_ago = (today - std::chrono::local_days(date)).count();
  const unsigned day(date.day());
  if (days_ago == 0) return std::format("Today, {:%H:%M}", then);
  if (days_ago == 1) return std::format("Yesterday, {:%H:%M}", then);
  if (days_ago > 1 && days_ago < 7) return std::format("{:%A, %H:%M}", then);
  if (date.year() == std::chrono::year_month_day(today).year())
    return std::format("{} {:%B, %H:%M}", day, then);
  return std::format("{} {:%B %Y}", day, then);
}

std::string play_time(Duration played) {
  const std::chrono::hh_mm_ss time(played);
  const auto hours = time.hours().count();
  const auto minutes = time.minutes().count();
  const auto seconds = time.seconds().count();
  return hours == 0 ? std::format("{}:{:02}", minutes, seconds)
                    : std::format("{}:{:02}:{:02}", hours, minutes, seconds);
}

std::string title_of(const Slot& slot) { return slot.name.empty() ? "Unnamed" : slot.name; }

}  // namespace save::ui
