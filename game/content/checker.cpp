#include "game/content/checker.hpp"

#include <format>

#include "game/content/names.hpp"
#include "game/content/phrase.hpp"

namespace game {

void Checker::fail(const Origin& origin, std::string message) {
  problems_.push_back({origin.file, origin.line, std::move(message)});
}

void Checker::later(const Origin& origin, Check check) {
  checks_.emplace_back(origin, std::move(check));
}

void Checker::finish(const Content& content, std::size_t most_reports) {
  std::size_t reports = 0;
  for (const auto& [origin, check] : checks_) {
    auto wrong = check(content);
    if (!wrong) continue;
    fail(origin, std::move(*wrong));
    if (++reports == most_reports) break;
  }
  checks_.clear();
}

save::Id Checker::name(const Origin& origin, std::string_view text) {
  auto flaw = flaw_in_name(text);
  if (!flaw) return save::Id(text);
  fail(origin, std::move(*flaw));
  return {};
}

save::Id Checker::sprite(const Origin& origin, std::string_view text) {
  if (text.size() <= 2 * longest_name) return save::Id(text);
  fail(origin, "this is too long for the name of a sprite");
  return {};
}

save::Id Checker::reference(const Origin& origin, FactKind kind, std::string_view text) {
  const Fact fact{kind, name(origin, text)};
  if (!fact.subject.empty()) {
    later(origin, [fact](const Content& content) { return unknown_in(content, fact, {}); });
  }
  return fact.subject;
}

template <class Phrase>
Phrase Checker::checked(const Origin& origin, const engine::Result<Phrase>& phrase) {
  if (!phrase) {
    fail(origin, phrase.error().message);
    return {};
  }
  later(origin, [fact = phrase->fact, value = phrase->value](const Content& content) {
    return unknown_in(content, fact, value);
  });
  return *phrase;
}

Condition Checker::condition(const Origin& origin, std::string_view text) {
  return checked(origin, parse_condition(text));
}

Effect Checker::effect(const Origin& origin, std::string_view text) {
  return checked(origin, parse_effect(text));
}

save::Id Checker::define(const Origin& origin, std::string_view kind, std::string_view text) {
  if (!defined_.insert(std::format("{}.{}", kind, text)).second) {
    fail(origin, std::format("another file in this folder already defines {} '{}'", kind, text));
  }
  return name(origin, text);
}

bool Checker::defines(std::string_view kind, std::string_view text) const {
  return defined_.contains(std::format("{}.{}", kind, text));
}

}  // namespace game
