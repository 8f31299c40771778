#include "save/ui/text.hpp"

#include <array>
#include <cstdlib>
#include <ctime>
#include <format>
#include <memory>

#include <utf8proc.h>

#include "save/os/clock.hpp"

namespace save::ui {
namespace {

constexpr char32_t replacement_letter = U'\uFFFD';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::u32string decode(std::string_view utf8) {
  std::vector<utf8proc_int32_t> letters;
  letters.reserve(utf8.size());
  while (!utf8.empty()) {
    utf8proc_int32_t letter = 0;
    const auto length = utf8proc_iterate(bytes_of(utf8), std::ssize(utf8), &letter);
    if (length < 0) letter = replacement_letter;
    if (letter != '\n' && utf8proc_category(letter) == UTF8PROC_CATEGORY_CC) letter = ' ';
    letters.push_back(letter);
    utf8.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  }
  const auto count =
      utf8proc_normalize_utf32(letters.data(), std::ssize(letters), UTF8PROC_COMPOSE);
  return {letters.begin(), letters.begin() + count};
}

std::string encode(std::u32string_view letters) {
  std::string utf8;
  for (const char32_t letter : letters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
    utf8.append(bytes.begin(), bytes.begin() + length);
  }
  return utf8;
}

std::string search_key(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                          UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
  utf8proc_uint8_t* folded = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &folded, options);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, std::free);
  return length < 0 ? std::string(text) : std::string(folded, folded + length);
}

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
