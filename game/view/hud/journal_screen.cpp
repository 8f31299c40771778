#include <algorithm>
#include <array>
#include <span>

#include "game/rules/journal.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/book.hpp"
#include "game/view/hud/screens.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Rect;

constexpr std::array<std::string_view, journal_pages> tab_names{"Quests", "Satchel", "Log"};
constexpr std::int32_t page_margin = 8;
constexpr std::int32_t advice_height = 34;
constexpr std::int32_t quest_row_height = 14;
constexpr std::int32_t item_row_height = 18;

std::int32_t lines_in(std::int32_t height) {
  return std::max(1, (height - cap_height) / line_height + 1);
}

void draw_tabs(const Pen& pen, Rect inside, Page open) {
  std::int32_t x = inside.x + page_margin;
  for (std::size_t i = 0; i < tab_names.size(); ++i) {
    const bool chosen = i == static_cast<std::size_t>(open);
    const Text name = pen.set(tab_names[i]);
    const Rect tab{x, inside.y - (chosen ? 20 : 18), name.size.w + 18, chosen ? 18 : 15};
    pen.panel(chosen ? "panel.paper" : "panel.tab", tab);
    pen.write(name, tab.corner() + Point{9, chosen ? 5 : 4}, chosen ? colors::sepia : colors::sand);
    x = tab.right() + 2;
  }
}

void draw_advice(const Pen& pen, const World& world, Rect strip) {
  pen.panel("panel.page", strip);
  const Text label = pen.set("Next");
  const Point start{strip.x + page_margin, strip.centre().y - cap_height / 2 - 1};
  pen.write(label, start, colors::crimson);
  pen.mark("ui.pointer", start + Point{label.size.w + 7, 3});
  const std::int32_t left = start.x + label.size.w + 16;
  const Text advice =
      pen.set(next_step(world.content, world.state), {strip.right() - page_margin - left, 2});
  pen.write(advice, {left, strip.centre().y - advice.size.h / 2 - 1}, colors::sepia);
}

void draw_scroll_bar(const Pen& pen, Rect area, std::int32_t first, std::int32_t shown,
                     std::int32_t count) {
  if (shown >= count) return;
  const Rect track{area.right() + 1, area.y + 2, 2, area.h - 4};
  pen.fill(track, colors::sand);
  pen.fill({track.x, track.y + track.h * first / count, track.w,
            std::max(3, track.h * shown / count + 1)},
           colors::leather);
}

/// The rows round the cursor, each with its picture or a mark for whether it is done.
void draw_list(const Pen& pen, std::span<const JournalRow> rows, std::int32_t cursor, Page page,
               Rect area) {
  const std::int32_t height = page == Page::items ? item_row_height : quest_row_height;
  const auto count = static_cast<std::int32_t>(rows.size());
  const std::int32_t shown = std::clamp(area.h / height, 0, count);
  const std::int32_t first = std::clamp(cursor - shown / 2, 0, count - shown);
  for (std::int32_t i = 0; i < shown; ++i) {
    const JournalRow& row = rows[first + i];
    const Rect line{area.x, area.y + i * height, area.w, height};
    if (first + i == cursor) pen.panel("panel.highlight", line);
    const Point bullet{line.x + height / 2 + 1, line.centre().y};
    if (page == Page::items) {
      pen.faded(row.faded ? 120 : 255).mark(row.sprite.name(), bullet);
    } else {
      pen.mark(row.faded ? "ui.done" : "ui.open", bullet);
    }
    pen.write(pen.set(row.title, {line.w - height - 6, 1}),
              {line.x + height + 4, line.centre().y - 4},
              row.faded ? colors::leather : colors::sepia);
  }
  draw_scroll_bar(pen, area, first, shown, count);
}

void draw_details(const Pen& pen, const JournalRow& row, Rect area) {
  pen.write(pen.set(row.title, {area.w, 1}), area.corner(), colors::crimson);
  pen.fill({area.x, area.y + line_height - 1, area.w, 1}, colors::sand);
  const Text footnote = pen.set(row.footnote, {area.w, 2});
  const std::int32_t top = area.y + line_height + 4;
  const std::int32_t bottom = area.bottom() - footnote.size.h;
  pen.write(pen.set(row.text, {area.w, lines_in(bottom - top - 4)}), {area.x, top}, colors::sepia);
  pen.write(footnote, {area.x, bottom}, colors::leather);
}

/// The cursor is the first line shown.
void draw_log(const Pen& pen, std::span<const JournalRow> rows, std::int32_t cursor, Rect area) {
  constexpr std::int32_t indent = 8;
  std::int32_t shown = 0;
  for (std::int32_t y = area.y;
       y + cap_height <= area.bottom() && cursor + shown < std::ssize(rows); ++shown) {
    const JournalRow& row = rows[cursor + shown];
    const Text text = pen.set(row.text, {area.w - indent - 2, lines_in(area.bottom() - y)});
    pen.fill({area.x + 1, y + 3, 2, 2}, colors::crimson);
    pen.write(text, {area.x + indent, y}, colors::sepia);
    y += text.size.h + line_height - cap_height;
  }
  draw_scroll_bar(pen, area, cursor, shown, static_cast<std::int32_t>(rows.size()));
}

}  // namespace

void draw_journal(const Pen& pen, const World& world) {
  const Page page = world.state.reading.page;
  const Rect inside = open_book(pen, "←→ Turn the page    ↑↓ Choose    {journal} Close");
  const Rect spread{inside.x, inside.y, inside.w, inside.h - advice_height};
  draw_tabs(pen, inside, page);
  draw_advice(pen, world, {inside.x, spread.bottom() + 2, inside.w, advice_height - 2});

  const std::vector<JournalRow> rows = journal_rows(world.content, world.state, page);
  if (rows.empty()) {
    const Text nothing = pen.set("Nothing here yet.");
    pen.panel("panel.page", spread);
    pen.write(nothing, centred_in(spread, nothing.size).corner(), colors::leather);
    return;
  }
  const std::int32_t cursor =
      std::clamp(world.state.reading.cursor, 0, static_cast<std::int32_t>(rows.size()) - 1);
  if (page == Page::log) {
    pen.panel("panel.page", spread);
    draw_log(pen, rows, cursor, spread.grown(-page_margin));
    return;
  }
  const Rect left{spread.x, spread.y, spread.w * 9 / 20, spread.h};
  const Rect right{left.right(), spread.y, spread.w - left.w, spread.h};
  pen.panel("panel.page", left);
  pen.panel("panel.page", right);
  draw_list(pen, rows, cursor, page, left.grown(-5));
  draw_details(pen, rows[cursor], right.grown(-page_margin));
}

}  // namespace game
