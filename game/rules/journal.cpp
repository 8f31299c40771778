#include "game/rules/journal.hpp"

#include <algorithm>
#include <format>
#include <tuple>

#include "game/rules/log.hpp"
#include "game/rules/player.hpp"
#include "game/rules/travel.hpp"

namespace game {
namespace {

/// So that the presses that hurried the last dialogue along do not skip the ending.
constexpr std::int32_t ending_patience_ticks = 45;
constexpr std::int32_t opening_patience_ticks = 15;

struct KnownQuest {
  save::Id id;
  const Quest* quest;
  const QuestState* record;

  bool done() const { return record->stage.empty(); }
};

/// Open before done, then by priority, and then the latest news first.
std::vector<KnownQuest> known_quests(const Content& content, const State& state) {
  std::vector<KnownQuest> known;
  for (const auto& [id, record] : state.quests.sorted()) {
    if (const Quest* quest = content.quests.find(id)) known.push_back({id, quest, record});
  }
  std::stable_sort(known.begin(), known.end(), [](const KnownQuest& a, const KnownQuest& b) {
    return std::tuple(a.done(), -a.quest->priority, b.record->changed_at) <
           std::tuple(b.done(), -b.quest->priority, a.record->changed_at);
  });
  return known;
}

std::string advice(const Content& content, const State& state, const KnownQuest& known) {
  const Stage& stage = stage_of(content, state, known.id);
  if (!stage.counter) return stage.text;
  const std::int32_t goal = stage.counter->value.number;
  return std::format("{} ({}/{})", stage.text,
                     std::min(value_of(content, state, stage.counter->fact), goal), goal);
}

/// "Found in Emberwick", "Done 3 times, first in Emberwick"
std::string history(const Content& content, std::string_view verb, const Tally& tally) {
  const Level* level = content.levels.find(tally.first.level);
  const std::string_view place =
      level == nullptr ? "a faraway place" : std::string_view(level->title);
  if (tally.times == 1) return std::format("{} in {}", verb, place);
  return std::format("{} {} times, first in {}", verb, tally.times, place);
}

std::vector<JournalRow> quest_rows(const Content& content, const State& state) {
  std::vector<JournalRow> rows;
  for (const KnownQuest& known : known_quests(content, state)) {
    if (known.done()) {
      rows.push_back({known.quest->title,
                      known.quest->epilogue,
                      history(content, "Done", known.record->done),
                      {},
                      true});
    } else {
      rows.push_back({known.quest->title, advice(content, state, known),
                      history(content, "Asked", known.record->asked)});
    }
  }
  for (const save::Id id : quests_at_missing_stages(content, state)) {
    rows.push_back({std::format("Skip: {}", content.quests.at(id).title),
                    "This quest is at a step that is not in the game now, perhaps a mod's. Press "
                    "{use} to give that step up and move the quest on."});
  }
  rows.push_back({"Stuck?",
                  "Press {use} to retrace your steps to the way in. The blocks, levers and cables "
                  "here go back to how you found them."});
  return rows;
}

std::vector<JournalRow> item_rows(const Content& content, const State& state) {
  std::vector<JournalRow> rows;
  const auto items = state.items.sorted();
  for (const ItemKind kind : {ItemKind::keepsake, ItemKind::treasure, ItemKind::supply}) {
    for (const auto& [id, record] : items) {
      const Item* item = content.items.find(id);
      if (item == nullptr || item->kind != kind) continue;
      if (record->count == 0 && kind != ItemKind::keepsake) continue;
      rows.push_back(
          {record->count > 1 ? std::format("{} x{}", item->name, record->count) : item->name,
           item->about, history(content, "Found", record->found), item->sprite,
           record->count == 0});
    }
  }
  return rows;
}

std::vector<JournalRow> log_rows(const State& state) {
  std::vector<JournalRow> rows;
  for (const LogLine& line : recent_log(state)) {
    const Tick seconds = line.tick / ticks_per_second;
    rows.push_back(
        {line.text, line.text, std::format("{}:{:02} into the tale", seconds / 60, seconds % 60)});
  }
  return rows;
}

void turn_to(const Turn& turn, Page page) {
  turn.state.reading = {.page = page};
  turn.play(sounds::select);
}

void step_journal(const Turn& turn) {
  const Reading& reading = turn.state.reading;
  const int sideways = int{turn.pressed.has(Button::right)} - int{turn.pressed.has(Button::left)};
  if (sideways != 0) {
    const int tab = engine::floor_mod(static_cast<int>(reading.page) + sideways, journal_pages);
    return turn_to(turn, static_cast<Page>(tab));
  }
  const std::size_t rows = journal_rows(turn.content, turn.state, reading.page).size();
  move_cursor(turn, rows);
  if (!turn.pressed.has(Button::use)) return;
  const bool on_quests = reading.page == Page::quests;
  const std::size_t rows_below = rows - 1 - reading.cursor;
  turn_to(turn, Page::none);
  if (!on_quests) return;
  if (rows_below == 0) return retrace_steps(turn);
  const auto skippable = quests_at_missing_stages(turn.content, turn.state);
  if (rows_below > skippable.size()) return;
  turn.story().skip_stage(skippable[skippable.size() - rows_below]);
}

void step_ending(const Turn& turn) {
  Reading& reading = turn.state.reading;
  if (turn.pressed.has(Button::use) && reading.ticks >= ending_patience_ticks) {
    reading = {.page = Page::ending, .line = reading.line + 1};
  }
  if (narration(turn.content, turn.state).empty()) reading = {};
}

/// Any button but `use` skips the rest.
void step_opening(const Turn& turn) {
  Reading& reading = turn.state.reading;
  const bool hurried = turn.pressed.has(Button::use) && reading.ticks >= opening_patience_ticks;
  if (hurried || reading.ticks >= opening_page_ticks) {
    reading = {.page = Page::opening, .line = reading.line + 1};
  }
  if (narration(turn.content, turn.state).empty() ||
      turn.pressed.without(Input{}.with(Button::use)).any()) {
    reading = {};
    turn.state.scene.fade = fade_ticks;
  }
}

}  // namespace

std::vector<JournalRow> journal_rows(const Content& content, const State& state, Page page) {
  switch (page) {
    case Page::quests: return quest_rows(content, state);
    case Page::items: return item_rows(content, state);
    case Page::log: return log_rows(state);
    default: return {};
  }
}

std::string next_step(const Content& content, const State& state) {
  const auto known = known_quests(content, state);
  if (known.empty() || known.front().done()) return content.premise.all_done;
  return advice(content, state, known.front());
}

std::string_view narration(const Content& content, const State& state) {
  const bool opening = state.reading.page == Page::opening;
  const auto& pages = opening ? content.premise.opening : content.premise.ending;
  const auto page = static_cast<std::size_t>(state.reading.line);
  if ((!opening && state.reading.page != Page::ending) || page >= pages.size()) return {};
  return pages[page];
}

void move_cursor(const Turn& turn, std::size_t rows) {
  const int move = int{turn.pressed.has(Button::down)} - int{turn.pressed.has(Button::up)};
  std::int32_t& cursor = turn.state.reading.cursor;
  cursor = rows == 0 ? 0 : engine::floor_mod(cursor + move, static_cast<std::int32_t>(rows));
  if (move != 0 && rows > 1) turn.play(sounds::select);
}

bool open_pages(const Turn& turn) {
  const bool journal = turn.pressed.has(Button::journal);
  if (!can_act(turn.state.player) || !(journal || turn.pressed.has(Button::map))) return false;
  turn_to(turn, journal ? Page::quests : Page::map);
  return true;
}

void step_pages(const Turn& turn) {
  const Page page = turn.state.reading.page;
  if (page == Page::ending) return step_ending(turn);
  if (page == Page::opening) return step_opening(turn);
  if (!turn.pressed.any()) return;
  const bool closing = turn.pressed.has(Button::journal) || turn.pressed.has(Button::map) ||
                       turn.pressed.has(Button::sword) ||
                       (page == Page::map && turn.pressed.has(Button::use));
  if (closing) return turn_to(turn, Page::none);
  if (page != Page::map) step_journal(turn);
}

}  // namespace game
