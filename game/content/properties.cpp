#include "game/content/properties.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "engine/text.hpp"
#include "game/content/names.hpp"

namespace game {

void PropertyReader::fail(std::string_view message) const {
  const std::string& label = object_.name.empty() ? object_.key : object_.name;
  checker_.fail(origin(), std::format("{} '{}': {}", object_.type, label, message));
}

std::string_view PropertyReader::text(std::string_view key) {
  asked_.emplace_back(key);
  const auto found = object_.properties.find(key);
  return found == object_.properties.end() ? "" : trimmed(found->second);
}

std::string_view PropertyReader::required(std::string_view key) {
  if (!has(key)) fail(std::format("the property '{}' is missing", key));
  return text(key);
}

bool PropertyReader::boolean(std::string_view key) { return choice(key, {"false", "true"}) == 1; }

std::int32_t PropertyReader::scaled(std::string_view key, std::int32_t scale, double least,
                                    double most, double absent) {
  const auto given = engine::parse_number(text(key));
  const bool fits = given && *given >= least && *given <= most;
  if (has(key) && !fits) fail(std::format("'{}' must be a number from {} to {}", key, least, most));
  const double number = fits ? *given : absent;
  return static_cast<std::int32_t>(std::lround(number * scale));
}

std::size_t PropertyReader::choice(std::string_view key, const std::vector<std::string>& names) {
  if (!has(key)) return 0;
  const auto found = std::find(names.begin(), names.end(), engine::lowercase(text(key)));
  if (found != names.end()) return found - names.begin();
  fail(std::format("'{}' must be one of {}", key, engine::joined(names, ", ")));
  return 0;
}

save::Id PropertyReader::name(std::string_view key) {
  return has(key) ? checker_.name(origin(), text(key)) : save::Id();
}

save::Id PropertyReader::sprite(std::string_view absent) {
  const std::string_view given = text("sprite");
  if (given == "none") return {};
  return checker_.sprite(origin(), given.empty() ? absent : given);
}

save::Id PropertyReader::reference(std::string_view key, FactKind kind) {
  return required(key).empty() ? save::Id() : checker_.reference(origin(), kind, text(key));
}

Conditions PropertyReader::conditions(std::string_view key) {
  Conditions all;
  for (const std::string_view phrase : split(text(key), ",\n")) {
    all.push_back(checker_.condition(origin(), phrase));
  }
  return all;
}

Effects PropertyReader::effects(std::string_view key) {
  Effects all;
  for (const std::string_view phrase : split(text(key), ",\n")) {
    all.push_back(checker_.effect(origin(), phrase));
  }
  return all;
}

void PropertyReader::finish() const {
  std::vector<std::string> known = asked_;
  std::sort(known.begin(), known.end());
  known.erase(std::unique(known.begin(), known.end()), known.end());
  for (const auto& [key, value] : object_.properties) {
    if (!std::binary_search(known.begin(), known.end(), key)) fail(no_such("property", key, known));
  }
}

}  // namespace game
