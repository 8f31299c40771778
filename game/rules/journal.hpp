#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/rules/turn.hpp"

namespace game {

struct JournalRow {
  std::string title;
  std::string text;
  std::string footnote;  ///< Where and how often: "Asked in Emberwick".
  save::Id sprite;       ///< Of an item.
  bool faded = false;    ///< A quest that is done, or a keepsake that has gone home.
};

/// The rows of a page of the journal, which Reading::cursor picks from. Open quests come first,
/// and the log has its newest line first.
std::vector<JournalRow> journal_rows(const Content& content, const State& state, Page page);

/// What to do next, in a sentence. There always is something.
std::string next_step(const Content& content, const State& state);

/// How long a page of the opening stays if the player does not turn it.
inline constexpr std::int32_t opening_page_ticks = 270;

/// The page of the opening or the ending that is on show, if any.
std::string_view narration(const Content& content, const State& state);

/// Moves Reading::cursor round a list of this length as the buttons say.
void move_cursor(const Turn& turn, std::size_t rows);
/// Opens the journal or the map if the player asks. Returns whether they did.
bool open_pages(const Turn& turn);
/// Turns the pages of the journal, the map, the opening and the ending.
void step_pages(const Turn& turn);

}  // namespace game
