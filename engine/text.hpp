#pragma once

#include <charconv>
#include <format>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace engine {

/// Nothing unless the whole of `text` is a number that fits.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text, int base = 10) {
  Integer value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// Nothing unless the whole of `text` is a finite number.
std::optional<double> parse_number(std::string_view text);

/// The parts as std::format writes them, with `separator` between each two.
std::string joined(const std::ranges::range auto& parts, std::string_view separator) {
  std::string text;
  for (std::string_view before; const auto& part : parts)
    std::format_to(std::back_inserter(text), "{}{}", std::exchange(before, separator), part);
  return text;
}

std::string_view trimmed(std::string_view text);

/// Changes ASCII letters only.
std::string lowercase(std::string_view text);

/// `text` with control characters replaced, so that it is one harmless line on a terminal.
std::string printable(std::string_view text);

/// How many bytes must be added, removed or replaced to make one the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Up to `limit` of the `names` that `typed` could be a slip for, best first.
std::vector<std::string> near_matches(std::string_view typed, std::span<const std::string> names,
                                      std::size_t limit = 3);

/// A tail for a message, "; did you mean 'a' or 'b'?", or nothing if no name is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string> names);

}  // namespace engine
