#include "game/play/test_setup.hpp"

#include <format>

#include "engine/text.hpp"
#include "game/content/names.hpp"
#include "game/content/phrase.hpp"
#include "game/rules/person.hpp"
#include "game/rules/player.hpp"
#include "game/rules/terrain.hpp"
#include "game/rules/travel.hpp"

namespace game {
namespace {

std::string about(const Content& content, const Fact& fact) {
  switch (fact.kind) {
    case FactKind::flag: return content.flags.at(fact.subject).about;
    case FactKind::item: return std::format("0 to {}", content.items.at(fact.subject).limit);
    case FactKind::quest: return engine::joined(stage_names(content.quests.at(fact.subject)), ", ");
    case FactKind::health: return "half hearts, 1 to max_health";
    case FactKind::max_health:
      return std::format("half hearts, {} to {}", health_per_heart, most_health);
    case FactKind::time: return "HH:MM, day or night";
    default: return "1 shows the ending";
  }
}

/// Near matches go by the whole key, or by its name alone: "sword" finds "item.sword".
Refusal unknown_key(const Content& content, std::string_view key) {
  std::vector<std::string> keys;
  std::vector<std::string> subjects;
  for (const Fact& fact : settable_facts(content)) {
    keys.push_back(name_of(fact));
    if (keys.back() == key) return std::nullopt;
    subjects.emplace_back(fact.subject.empty() ? keys.back() : fact.subject.name());
  }
  std::vector<std::string> near;
  for (const std::string& match : engine::near_matches(key.substr(key.find('.') + 1), subjects)) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (subjects[i] == match && std::find(near.begin(), near.end(), keys[i]) == near.end())
        near.push_back(keys[i]);
    }
  }
  if (!near.empty()) {
    return std::format("there is no key '{}'; did you mean '{}'?", key,
                       engine::joined(near, "' or '"));
  }
  return std::format(
      "there is no key '{}'; the keys are flag.NAME, item.NAME, quest.NAME, health, "
      "max_health, time and ending, and F3 lists them",
      key);
}

/// The rules quietly keep values in range, but someone who typed one should be told.
bool took_effect(const Content& content, const State& state, const Effect& effect) {
  const Item* item = content.items.find(effect.fact.subject);
  const bool used_up = effect.fact.kind == FactKind::item && item->kind == ItemKind::instant;
  return effect.relative || used_up || effect.fact.kind == FactKind::quest ||
         effect.fact.kind == FactKind::ending ||
         value_of(content, state, effect.fact) == effect.value.number;
}

}  // namespace

std::optional<TilePos> parse_tile(std::string_view text) {
  const auto parts = split(text, ",");
  if (parts.size() != 2) return std::nullopt;
  const auto x = engine::parse_integer<std::int32_t>(parts[0]);
  if (!x) return std::nullopt;
  const auto y = engine::parse_integer<std::int32_t>(parts[1]);
  return y ? std::optional(TilePos{*x, *y}) : std::nullopt;
}

Refusal go_to_level(const Content& content, State& state, std::string_view level) {
  const save::Id id(level.substr(0, longest_name));
  if (content.levels.contains(id)) {
    arrive_at_spawn(content, state, id);
    return std::nullopt;
  }
  std::vector<std::string> known;
  for (const auto& entry : content.levels) known.emplace_back(entry.first.name());
  constexpr std::size_t few_enough_to_list = 20;
  if (known.size() > few_enough_to_list || !engine::near_matches(level, known).empty()) {
    return no_such("level", level, known);
  }
  return std::format("there is no level '{}'; the levels are {}", level,
                     engine::joined(known, ", "));
}

Refusal apply_setting(const Content& content, State& state, std::string_view setting) {
  std::string_view key = setting.substr(0, setting.find('='));
  if (key.ends_with('+') || key.ends_with('-')) key.remove_suffix(1);
  if (Refusal refusal = unknown_key(content, trimmed(key))) return refusal;
  const auto effect = parse_effect(setting);
  if (!effect) return effect.error().message;
  if (Refusal refusal = unknown_in(content, effect->fact, effect->value)) return refusal;

  State changed = state;
  Outcome unheard;
  Storyteller(content, changed, unheard).apply(*effect);
  if (!took_effect(content, changed, *effect)) {
    return std::format("'{}' cannot be {}; it takes {}", trimmed(key), effect->value.number,
                       about(content, effect->fact));
  }
  // Nothing was really found or asked, so there is no news to show.
  changed.log = state.log;
  changed.memories = state.memories;
  changed.chronicle.log_lines = state.chronicle.log_lines;
  if (changed.player.action == Action::cheer) begin(changed.player, Action::stand);
  state = std::move(changed);
  place_people({content, state, *find_level(content, state, state.player.level), unheard});
  return std::nullopt;
}

Refusal go_to_spot(const Content& content, State& state, std::string_view spot) {
  const auto level = find_level(content, state, state.player.level);
  const World world{content, state, *level};
  const auto typed = parse_tile(spot);
  const Object* named =
      spot.empty() ? nullptr : object_named(*level, save::Id(spot.substr(0, longest_name)));
  const engine::Size size = extent(world);

  Vec wanted;
  if (typed) {
    if (!size.contains(*typed)) {
      return std::format("{} is outside '{}', which is {} by {} tiles", spot, level->id.name(),
                         size.w, size.h);
    }
    wanted = area_of(*typed).centre();
  } else if (named != nullptr) {
    const Person* person = with_id(level->people, named->id);
    // A hair below it, so that the nearest free tile is the one in front.
    wanted = (person != nullptr ? position_of(world, *person) : named->area.centre()) + Vec{0, 1};
  } else {
    return std::format("'{}' is neither X,Y in tiles nor the name of an object in '{}'", spot,
                       level->id.name());
  }

  constexpr std::int32_t search_tiles = 16;
  const auto firm = footing_near(world, wanted, search_tiles);
  if (!firm)
    return std::format("there is nowhere to stand near {} in '{}'", spot, level->id.name());
  if (named == nullptr && *firm != wanted) {
    return std::format("one cannot stand at {} in '{}'; the nearest free tile is {},{}", spot,
                       level->id.name(), tile_at(*firm).x, tile_at(*firm).y);
  }
  const Reading reading = state.reading;
  arrive(content, state, {level->id, *firm}, facing_of(wanted - *firm));
  state.reading = reading;
  return std::nullopt;
}

std::vector<Setting> list_settings(const Content& content, const State& state) {
  std::vector<Setting> settings;
  for (const Fact& fact : settable_facts(content)) {
    settings.push_back({name_of(fact), shown_value(content, state, fact), about(content, fact)});
  }
  return settings;
}

}  // namespace game
