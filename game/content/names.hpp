#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text.hpp"
#include "game/content/content.hpp"

namespace game {

/// Leaves room to join two into one save::Id.
inline constexpr std::size_t longest_name = 100;

/// What is wrong with `name` as the name of a definition, if anything.
std::optional<std::string> flaw_in_name(std::string_view name);

using engine::trimmed;

/// The trimmed pieces between any of the `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// "there is no item 'lockit'; did you mean 'locket'?"
std::string no_such(std::string_view kind, std::string_view name,
                    const std::vector<std::string>& known);

/// The same, or nothing if the catalog has it.
template <class T>
std::optional<std::string> missing(const Catalog<T>& catalog, std::string_view kind, save::Id id) {
  if (catalog.contains(id)) return std::nullopt;
  std::vector<std::string> known;
  for (const auto& entry : catalog) known.emplace_back(entry.first.name());
  return no_such(kind, id.name(), known);
}

}  // namespace game
