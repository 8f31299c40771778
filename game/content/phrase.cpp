#include "game/content/phrase.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "engine/text.hpp"
#include "game/content/names.hpp"
#include "game/state/story.hpp"

namespace game {
namespace {

struct FactWord {
  std::string_view word;
  FactKind kind;
  bool has_subject;
  bool settable;
};

constexpr std::array<FactWord, 16> fact_words{{
    {"flag", FactKind::flag, true, true},
    {"item", FactKind::item, true, true},
    {"found", FactKind::found, true, false},
    {"quest", FactKind::quest, true, true},
    {"finished", FactKind::finished, true, false},
    {"said", FactKind::said, true, false},
    {"defeated", FactKind::defeated, true, false},
    {"visited", FactKind::visited, true, false},
    {"level", FactKind::level, true, false},
    {"health", FactKind::health, false, true},
    {"max_health", FactKind::max_health, false, true},
    {"time", FactKind::time, false, true},
    {"night", FactKind::night, false, false},
    {"keepsakes", FactKind::keepsakes, false, false},
    {"ending", FactKind::ending, false, true},
    {"echoes", FactKind::echoes, false, false},
}};

constexpr std::array<std::pair<std::string_view, Comparison>, 7> comparison_signs{{
    {"==", Comparison::equal},
    {"=", Comparison::equal},
    {"!=", Comparison::unequal},
    {"<", Comparison::less},
    {"<=", Comparison::at_most},
    {">", Comparison::greater},
    {">=", Comparison::at_least},
}};

const FactWord& word_for(FactKind kind) {
  return *std::find_if(fact_words.begin(), fact_words.end(),
                       [&](const FactWord& word) { return word.kind == kind; });
}

engine::Problem mistake(std::string message) { return {.message = std::move(message)}; }

/// A fact, then perhaps a sign and a value.
struct Phrase {
  Fact fact;
  std::string_view sign;
  Value value;
};

engine::Result<Fact> parse_fact(std::string_view text) {
  const std::string_view head = text.substr(0, text.find('.'));
  const std::string_view subject = text.substr(std::min(head.size() + 1, text.size()));
  std::vector<std::string> known;
  for (const FactWord& word : fact_words) {
    if (word.word != head) continue;
    if (word.has_subject == subject.empty() || subject.size() > 2 * longest_name + 1) {
      return mistake(std::format("write '{}{}'", head, word.has_subject ? ".NAME" : ""));
    }
    return Fact{word.kind, save::Id(subject)};
  }
  known.reserve(fact_words.size());
  for (const FactWord& word : fact_words) known.emplace_back(word.word);
  return mistake(no_such("key", head, known));
}

engine::Result<Value> parse_time(std::string_view text) {
  if (text == "day") return Value{12 * minutes_per_hour};
  if (text == "night") return Value{23 * minutes_per_hour};
  const std::size_t colon = text.find(':');
  const auto hour = engine::parse_integer<std::uint8_t>(text.substr(0, colon));
  const auto minute = engine::parse_integer<std::uint8_t>(
      colon == std::string_view::npos ? "0" : text.substr(colon + 1));
  if (hour && minute && *hour < 24 && *minute < minutes_per_hour) {
    return Value{*hour * minutes_per_hour + *minute};
  }
  return mistake(std::format("'{}' is not a time: write 00:00 to 23:59, day or night", text));
}

engine::Result<Value> parse_value(FactKind kind, std::string_view text) {
  if (kind == FactKind::time) return parse_time(text);
  if (kind == FactKind::quest) {
    if (auto flaw = flaw_in_name(text)) return mistake(*flaw);
    return Value{.stage = save::Id(text)};
  }
  const std::string word = engine::lowercase(text);
  if (word == "true" || word == "false") return Value{word == "true" ? 1 : 0};
  const auto number = engine::parse_integer<std::int32_t>(text);
  if (number && *number >= -largest_count && *number <= largest_count) return Value{*number};
  return mistake(std::format("'{}' is not true, false or a whole number up to a billion", text));
}

engine::Result<Phrase> parse_phrase(std::string_view text) {
  std::size_t start = std::min(text.find_first_of("=!<>"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("=!<>", start), text.size());
  if (start > 0 && start < end && (text[start - 1] == '+' || text[start - 1] == '-')) --start;

  const auto fact = parse_fact(trimmed(text.substr(0, start)));
  if (!fact) return fact.error();
  if (start == end) return Phrase{*fact};
  const auto value = parse_value(fact->kind, trimmed(text.substr(end)));
  if (!value) return value.error();
  return Phrase{*fact, text.substr(start, end - start), *value};
}

std::optional<std::string> missing_topic(const Content& content, save::Id topic) {
  const save::Id speaker(topic.name().substr(0, topic.name().find('.')));
  if (auto wrong = missing(content.npcs, "npc", speaker)) return wrong;
  const auto& topics = content.npcs.at(speaker).topics;
  if (with_id(topics, topic) != nullptr) return std::nullopt;
  std::vector<std::string> known;
  known.reserve(topics.size());
  for (const Topic& other : topics) known.emplace_back(other.id.name());
  return no_such("topic", topic.name(), known);
}

std::optional<std::string> missing_stage(const Content& content, save::Id quest, save::Id stage) {
  if (auto wrong = missing(content.quests, "quest", quest); wrong || stage.empty()) return wrong;
  const auto stages = stage_names(content.quests.at(quest));
  if (std::find(stages.begin(), stages.end(), stage.name()) != stages.end()) return std::nullopt;
  return std::format("quest '{}' has no stage '{}'; its stages are {}", quest.name(), stage.name(),
                     engine::joined(stages, ", "));
}

}  // namespace

engine::Result<Condition> parse_condition(std::string_view text) {
  constexpr std::string_view negation = "not ";
  text = trimmed(text);
  const bool negated = text.starts_with(negation);
  const auto phrase = parse_phrase(text.substr(negated ? negation.size() : 0));
  if (!phrase) return phrase.error();
  if (phrase->sign.empty()) {
    return Condition{phrase->fact, negated ? Comparison::equal : Comparison::unequal};
  }
  if (negated) return mistake("'not' cannot go with a comparison: turn the comparison round");
  for (const auto& [sign, comparison] : comparison_signs) {
    if (sign == phrase->sign) return Condition{phrase->fact, comparison, phrase->value};
  }
  return mistake(std::format("'{}' is not one of == != < <= > >=", phrase->sign));
}

engine::Result<Effect> parse_effect(std::string_view text) {
  const auto phrase = parse_phrase(text);
  if (!phrase) return phrase.error();
  const auto& [fact, sign, value] = *phrase;
  if (!word_for(fact.kind).settable) {
    return mistake(std::format("'{}' can be asked about, but not set", name_of(fact)));
  }
  if (sign == "=") return Effect{fact, false, value};
  if (sign.empty() && (fact.kind == FactKind::flag || fact.kind == FactKind::ending)) {
    return Effect{fact, false, {1}};
  }
  if ((sign == "+=" || sign == "-=") && fact.kind != FactKind::quest) {
    return Effect{fact, true, {sign == "+=" ? value.number : -value.number}};
  }
  return mistake(std::format("write '{}=VALUE'", name_of(fact)));
}

std::optional<std::string> unknown_in(const Content& content, const Fact& fact,
                                      const Value& value) {
  switch (fact.kind) {
    case FactKind::flag: return missing(content.flags, "flag", fact.subject);
    case FactKind::item:
    case FactKind::found: return missing(content.items, "item", fact.subject);
    case FactKind::quest:
    case FactKind::finished: return missing_stage(content, fact.subject, value.stage);
    case FactKind::said: return missing_topic(content, fact.subject);
    case FactKind::defeated: return missing(content.species, "enemy", fact.subject);
    case FactKind::visited:
    case FactKind::level: return missing(content.levels, "level", fact.subject);
    default: return std::nullopt;
  }
}

std::string name_of(const Fact& fact) {
  const FactWord& word = word_for(fact.kind);
  return std::format("{}{}{}", word.word, word.has_subject ? "." : "", fact.subject.name());
}

std::vector<Fact> settable_facts(const Content& content) {
  std::vector<Fact> facts;
  for (const FactWord& word : fact_words) {
    if (word.settable && !word.has_subject) facts.push_back({word.kind});
  }
  for (const auto& entry : content.quests) facts.push_back({FactKind::quest, entry.first});
  for (const auto& entry : content.items) facts.push_back({FactKind::item, entry.first});
  for (const auto& entry : content.flags) facts.push_back({FactKind::flag, entry.first});
  return facts;
}

std::vector<std::string> stage_names(const Quest& quest) {
  std::vector<std::string> names{std::string(stage_none)};
  for (const Stage& stage : quest.stages) names.emplace_back(stage.id.name());
  names.emplace_back(stage_done);
  return names;
}

}  // namespace game
