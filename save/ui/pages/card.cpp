#include "save/ui/pages/card.hpp"

#include "save/ui/text.hpp"

namespace save::ui {
namespace {

void draw_badge(Canvas& canvas, Box& row, const Badge& badge) {
  if (badge.text.empty()) return;
  const Box box = row.cut_right(canvas.width_of(badge.text) + 2 * gap, gap);
  canvas.panel(box.centred(box.w, line_height), badge.color);
  canvas.text(box.moved({1, 0}), badge.text, {canvas.theme().ink, Align::centre});
}

/// As many whole lines as fit, side by side.
void draw_summary_row(Canvas& canvas, Box row, const Summary& summary) {
  for (const Summary::Line& line : summary.lines) {
    if (canvas.width_of(line.label) + gap + canvas.width_of(line.value) > row.w) return;
    row.cut_left(canvas.text(row, line.label, {canvas.theme().muted}), gap);
    row.cut_left(canvas.text(row, line.value), 3 * gap);
  }
}

}  // namespace

Card card_of(const Slot& slot) {
  return {slot.id, title_of(slot), slot.tips.empty() ? nullptr : &slot.tips.front()};
}

void draw_card(Canvas& canvas, Gallery& gallery, Box box, const Card& card) {
  const Theme& theme = canvas.theme();
  box = box.inset(gap);
  const Box frame = box.cut_left(box.h * 16 / 9, 2 * gap);
  const Picture picture =
      card.moment == nullptr ? nullptr : gallery.thumbnail(card.slot, card.moment->id);
  canvas.picture(frame, picture);
  if (picture == nullptr) {
    canvas.icon(frame, card.moment == nullptr ? Icon::warning : Icon::file, theme.raised, 2);
  }

  box.cut_right(gap);
  const int row_height = box.h / 3;
  Box top = box.cut_top(row_height);
  Box middle = box.cut_top(row_height);
  draw_badge(canvas, top, card.badge);
  const TextStyle aside{theme.muted, Align::right};
  if (card.moment != nullptr) {
    const Checkpoint& moment = *card.moment;
    middle.cut_right(canvas.text(middle, human_date(moment.saved_at, system_time()), aside),
                     2 * gap);
    canvas.text(middle, moment.summary->place, {theme.accent});
    box.cut_right(canvas.text(box, Icon::clock, play_time(moment.played), aside), 2 * gap);
    draw_summary_row(canvas, box, *moment.summary);
  } else {
    canvas.text(middle, "Nothing in it can be read", {theme.muted});
  }
  canvas.text(top, card.title, {.bold = true});
}

void draw_lines(Canvas& canvas, Box& box, const std::vector<Summary::Line>& lines) {
  for (const Summary::Line& line : lines) {
    if (box.h < line_height) return;
    Box row = box.cut_top(line_height);
    row.cut_left(canvas.text(row, line.label, {canvas.theme().muted}), 2 * gap);
    canvas.text(row, line.value, {.align = Align::right});
  }
}

}  // namespace save::ui
