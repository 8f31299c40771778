#include "engine/text.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

namespace engine {
namespace {

constexpr std::size_t longest_compared = 255;

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::optional<double> parse_number(std::string_view text) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool c1_control = result.ends_with('\xc2') && byte >= 0x80 && byte < 0xa0;
    if (c1_control) result.pop_back();
    result += c1_control || byte < 0x20 || byte == 0x7f ? '?' : letter;
  }
  return result;
}

std::vector<std::string> near_matches(std::string_view typed, std::span<const std::string> names,
                                      std::size_t limit) {
  const std::string wanted = lowercase(typed.substr(0, longest_compared));
  const std::size_t tolerance = std::max<std::size_t>(2, wanted.size() / 4);
  std::vector<std::pair<std::size_t, std::string_view>> ranked;
  for (const std::string& name : names) {
    const std::string candidate = lowercase(std::string_view(name).substr(0, longest_compared));
    const std::size_t distance = edit_distance(wanted, candidate);
    const bool is_part = wanted.size() > 2 && candidate.contains(wanted);
    if (is_part || (distance <= tolerance && distance < wanted.size())) {
      ranked.emplace_back(distance, name);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  ranked.erase(std::unique(ranked.begin(), ranked.end()), ranked.end());
  std::vector<std::string> best;
  for (const auto& [distance, name] : ranked) {
    if (best.size() < limit) best.emplace_back(name);
  }
  return best;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> names) {
  const auto matches = near_matches(typed, names);
  if (matches.empty()) return {};
  return std::format("; did you mean '{}'?", joined(matches, "' or '"));
}

}  // namespace engine
