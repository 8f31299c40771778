#include "game/content/names.hpp"

#include <algorithm>
#include <format>

#include "engine/text.hpp"

namespace game {

std::optional<std::string> flaw_in_name(std::string_view name) {
  const auto allowed = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '-' || static_cast<unsigned char>(c) >= 0x80;
  };
  if (!name.empty() && name.size() <= longest_name &&
      std::all_of(name.begin(), name.end(), allowed)) {
    return std::nullopt;
  }
  return std::format("'{}' is not a name: use 1 to {} letters, digits, '_' and '-'",
                     name.substr(0, longest_name), longest_name);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (const auto piece = trimmed(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string no_such(std::string_view kind, std::string_view name,
                    const std::vector<std::string>& known) {
  name = name.substr(0, 2 * longest_name);
  return std::format("there is no {} '{}'{}", kind, name, engine::did_you_mean(name, known));
}

}  // namespace game
