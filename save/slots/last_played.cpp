#include "save/slots/last_played.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <ranges>

#include "save/format/frame.hpp"

namespace save::detail {

std::vector<NumberedName> NumberedName::among(std::span<const FileSystem::Entry> entries,
                                              std::string_view prefix) {
  std::vector<NumberedName> names;
  for (const auto& [name, is_folder] : entries) {
    if (!name.starts_with(prefix)) continue;
    std::int64_t number = 0;
    const char* end = name.data() + name.size();
    const auto [rest, error] = std::from_chars(name.data() + prefix.size(), end, number);
    if (error == std::errc() && rest != end)
      names.push_back({name, std::clamp<std::int64_t>(number, 0, largest_count), {rest + 1, end}});
  }
  std::ranges::stable_sort(names, std::greater(), &NumberedName::number);
  return names;
}

void NumberedName::set(FileSystem& files, const Path& folder, std::string_view prefix,
                       std::int64_t number, std::string_view rest) {
  const std::string name = std::format("{}{}-{}", prefix, number, rest);
  const std::vector<NumberedName> earlier = among(files.list(folder), prefix);
  if (!std::ranges::contains(earlier, name, &NumberedName::whole))
    files.create(folder / name)->close();
  for (const NumberedName& each : earlier) {
    if (each.whole != name) files.remove(folder / each.whole);
  }
}

std::optional<LastPlayed> LastPlayed::among(std::span<const FileSystem::Entry> entries) {
  const std::vector<NumberedName> notes = NumberedName::among(entries, last_played_prefix);
  if (notes.empty()) return std::nullopt;
  const NumberedName& latest = notes.front();
  if (!std::ranges::contains(entries, latest.rest, &FileSystem::Entry::name) &&
      std::ranges::contains(NumberedName::among(entries, bin_prefix), latest.rest,
                            &NumberedName::rest)) {
    return std::nullopt;
  }
  return LastPlayed{{latest.rest}, latest.number};
}

}  // namespace save::detail
