#include "game/rules/story.hpp"

#include <algorithm>
#include <format>

#include "game/content/phrase.hpp"
#include "game/rules/album.hpp"
#include "game/rules/echo.hpp"
#include "game/rules/journal.hpp"
#include "game/rules/log.hpp"
#include "game/rules/player.hpp"
#include "game/rules/sounds.hpp"

namespace game {
namespace {

std::int32_t done_number(const Quest& quest) {
  return static_cast<std::int32_t>(quest.stages.size()) + 1;
}

std::int32_t number_of(const Quest& quest, const Stage& stage) {
  return static_cast<std::int32_t>(&stage - quest.stages.data()) + 1;
}

std::int32_t stage_number(const Quest& quest, save::Id stage) {
  if (stage.name() == stage_none) return 0;
  if (stage.name() == stage_done) return done_number(quest);
  const Stage* found = with_id(quest.stages, stage);
  return found == nullptr ? 1 : number_of(quest, *found);
}

std::int32_t quest_number(const Content& content, const State& state, save::Id id) {
  const QuestState* record = state.quests.find(id);
  const Quest* quest = record == nullptr ? nullptr : content.quests.find(id);
  if (quest == nullptr) return 0;
  return record->stage.empty() ? done_number(*quest)
                               : number_of(*quest, stage_of(content, state, id));
}

std::int32_t number_in(const Content& content, const Fact& fact, const Value& value) {
  const Quest* quest = value.stage.empty() ? nullptr : content.quests.find(fact.subject);
  return quest == nullptr ? value.number : stage_number(*quest, value.stage);
}

std::int32_t keepsakes_found(const Content& content, const State& state) {
  std::int32_t found = 0;
  state.items.for_each([&](save::Id id, const ItemState& record) {
    const Item* item = content.items.find(id);
    if (item != nullptr && item->kind == ItemKind::keepsake && record.found.times > 0) ++found;
  });
  return found;
}

std::int32_t echoes_here(const Content& content, const State& state) {
  const auto level = find_level(content, state, state.player.level);
  if (level == nullptr) return 0;
  return static_cast<std::int32_t>(echoes_in({content, state, *level}).size());
}

bool complete(const Content& content, const State& state, const Stage& stage) {
  if (!stage.counter && stage.until.empty()) return false;
  return (!stage.counter || holds(content, state, *stage.counter)) &&
         hold(content, state, stage.until);
}

bool is_missing(const Quest& quest, save::Id stage) {
  return !stage.empty() && with_id(quest.stages, stage) == nullptr;
}

}  // namespace

bool carries(const State& state, std::string_view item) {
  return state.items.get(save::Id(item)).count > 0;
}

std::int32_t value_of(const Content& content, const State& state, const Fact& fact) {
  const save::Id subject = fact.subject;
  switch (fact.kind) {
    case FactKind::flag: return state.flags.get(subject).value;
    case FactKind::item: return state.items.get(subject).count;
    case FactKind::found: return state.items.get(subject).found.times;
    case FactKind::quest: return quest_number(content, state, subject);
    case FactKind::finished: return state.quests.get(subject).done.times;
    case FactKind::said: return state.said.get(subject).times;
    case FactKind::defeated: return state.defeated.get(subject).times;
    case FactKind::visited: return state.visited.get(subject).times;
    case FactKind::level: return state.player.level == subject ? 1 : 0;
    case FactKind::health: return state.player.health;
    case FactKind::max_health: return state.player.max_health;
    case FactKind::time: return state.clock.minute();
    case FactKind::night: return state.clock.night() ? 1 : 0;
    case FactKind::keepsakes: return keepsakes_found(content, state);
    case FactKind::ending: return state.chronicle.endings.times;
    case FactKind::echoes: return echoes_here(content, state);
  }
  return 0;
}

std::string shown_value(const Content& content, const State& state, const Fact& fact) {
  const std::int32_t value = value_of(content, state, fact);
  if (fact.kind == FactKind::quest) return stage_names(content.quests.at(fact.subject))[value];
  if (fact.kind != FactKind::time) return std::to_string(value);
  return std::format("{:02}:{:02}", value / minutes_per_hour, value % minutes_per_hour);
}

bool holds(const Content& content, const State& state, const Condition& condition) {
  const std::int32_t actual = value_of(content, state, condition.fact);
  const std::int32_t wanted = number_in(content, condition.fact, condition.value);
  switch (condition.comparison) {
    case Comparison::equal: return actual == wanted;
    case Comparison::unequal: return actual != wanted;
    case Comparison::less: return actual < wanted;
    case Comparison::at_most: return actual <= wanted;
    case Comparison::greater: return actual > wanted;
    case Comparison::at_least: return actual >= wanted;
  }
  return false;
}

bool hold(const Content& content, const State& state, const Conditions& conditions) {
  return std::all_of(conditions.begin(), conditions.end(),
                     [&](const Condition& condition) { return holds(content, state, condition); });
}

const Stage& stage_of(const Content& content, const State& state, save::Id quest) {
  const std::vector<Stage>& stages = content.quests.at(quest).stages;
  if (const Stage* stage = with_id(stages, state.quests.get(quest).stage)) return *stage;

  // A stage may wait on a quest, even its own, so the search sees no quest that would start
  // another.
  State known = state;
  for (const save::Id id : quests_at_missing_stages(content, state)) known.quests.erase(id);
  return *std::find_if_not(stages.begin(), stages.end() - 1,
                           [&](const Stage& stage) { return complete(content, known, stage); });
}

std::vector<save::Id> quests_at_missing_stages(const Content& content, const State& state) {
  std::vector<save::Id> found;
  for (const auto& [id, record] : state.quests.sorted()) {
    const Quest* quest = content.quests.find(id);
    if (quest != nullptr && is_missing(*quest, record->stage)) found.push_back(id);
  }
  return found;
}

void count(const State& state, Tally& tally, std::int32_t times) {
  if (tally.times == 0) tally.first = {state.clock.tick, state.player.level};
  tally.times = std::min(tally.times + times, largest_count);
}

void count(State& state, save::Table<Tally>& table, save::Id id) {
  table.edit(id, [&](Tally& tally) { count(state, tally); });
}

void Storyteller::apply(const Effects& effects) {
  for (const Effect& effect : effects) apply(effect);
}

void Storyteller::apply(const Effect& effect) {
  if (--effects_left_ < 0) return;
  const save::Id subject = effect.fact.subject;
  const std::int32_t was = value_of(content_, state_, effect.fact);
  const std::int32_t wanted =
      std::clamp(number_in(content_, effect.fact, effect.value) + (effect.relative ? was : 0),
                 -largest_count, largest_count);
  Player& player = state_.player;
  switch (effect.fact.kind) {
    case FactKind::flag:
      wanted == 0 ? void(state_.flags.erase(subject)) : state_.flags.set(subject, {wanted});
      break;
    case FactKind::item: give(subject, wanted - was); break;
    case FactKind::quest: move_quest(subject, wanted); break;
    case FactKind::health: player.health = std::clamp(wanted, 1, player.max_health); break;
    case FactKind::max_health:
      player.max_health = std::clamp(wanted, health_per_heart, most_health);
      player.health = std::min(player.health, player.max_health);
      break;
    case FactKind::time:
      state_.clock.time_of_day = engine::floor_mod(wanted, minutes_per_day) * ticks_per_game_minute;
      break;
    case FactKind::ending:
      if (wanted <= 0) break;
      count(state_, state_.chronicle.endings);
      state_.reading = {.page = Page::ending};
      break;
    default: break;
  }
}

void Storyteller::give(save::Id id, std::int32_t amount) {
  const Item* item = content_.items.find(id);
  if (item == nullptr) return;
  ItemState record = state_.items.get(id);
  amount = std::clamp(amount, -record.count, std::max(item->limit - record.count, 0));
  if (amount == 0) return;
  if (item->kind != ItemKind::instant) record.count += amount;
  if (amount > 0) count(state_, record.found, amount);
  state_.items.set(id, record);
  if (amount < 0) return;
  if (item->kind == ItemKind::keepsake) keep_memory(state_, MemoryKind::keepsake, id);
  announce(id, *item, amount);
  apply(item->effects);
}

void Storyteller::announce(save::Id id, const Item& item, std::int32_t amount) {
  outcome_.sounds.push_back(precious(item) ? sounds::treasure : sounds::pickup);
  if (item.kind == ItemKind::instant) return;
  write_log(state_, LogKind::item,
            precious(item)
                ? std::format("Got the {}!", item.name)
                : std::format("{} +{} (now {})", item.name, amount, state_.items.get(id).count));
  if (precious(item)) outcome_.milestones.push_back({MilestoneKind::quest, "Got the " + item.name});
  if (precious(item) && can_act(state_.player)) {
    begin(state_.player, Action::cheer);
    state_.player.shown_item = id;
  }
}

void Storyteller::move_quest(save::Id id, std::int32_t to) {
  const Quest* quest = content_.quests.find(id);
  const std::int32_t from = quest_number(content_, state_, id);
  if (quest == nullptr || to == from) return;
  if (to == 0) {
    state_.quests.erase(id);
    return;
  }
  const bool begins = from == 0 || from == done_number(*quest);
  const bool ends = to == done_number(*quest);
  state_.quests.edit(id, [&](QuestState& record) {
    record.stage = ends ? save::Id() : quest->stages[to - 1].id;
    record.changed_at = state_.clock.tick;
    if (begins) count(state_, record.asked);
    if (ends) count(state_, record.done);
  });
  const std::string news = std::format("{}: {}",
                                       ends     ? "Quest done"
                                       : begins ? "New quest"
                                                : "Quest step",
                                       quest->title);
  // A step of the quest that the journal puts first is told by what it asks for next.
  const std::string next = next_step(content_, state_);
  const bool leads = !begins && !ends && next.starts_with(quest->stages[to - 1].text);
  write_log(state_, LogKind::quest, leads ? "Next: " + next : news);
  outcome_.milestones.push_back({MilestoneKind::quest, news});
  outcome_.sounds.push_back(sounds::quest);
  if (!ends) return;
  keep_memory(state_, MemoryKind::quest, id);
  apply(quest->reward);
}

void Storyteller::skip_stage(save::Id quest) {
  move_quest(quest, quest_number(content_, state_, quest) + 1);
}

void Storyteller::review_quests() {
  std::vector<std::pair<save::Id, std::int32_t>> moves;
  // New quests come first, so that no step is announced as the next thing when one of them is.
  for (const save::Id id : content_.self_starting) {
    if (!state_.quests.contains(id) && hold(content_, state_, *content_.quests.at(id).starts)) {
      moves.emplace_back(id, 1);
    }
  }
  for (const auto& [id, record] : state_.quests.sorted()) {
    const Quest* quest = record->stage.empty() ? nullptr : content_.quests.find(id);
    if (quest == nullptr || is_missing(*quest, record->stage)) continue;
    // Stages that were done ahead of time are passed over without a word.
    const std::int32_t from = quest_number(content_, state_, id);
    std::int32_t to = from;
    while (to < done_number(*quest) && complete(content_, state_, quest->stages[to - 1])) ++to;
    if (to != from) moves.emplace_back(id, to);
  }
  for (const auto& [id, to] : moves) move_quest(id, to);
}

}  // namespace game
