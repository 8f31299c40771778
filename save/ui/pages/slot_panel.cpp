#include "save/ui/pages/slot_panel.hpp"

#include "save/ui/pages/slot_actions.hpp"
#include "save/ui/pages/timeline_page.hpp"
#include "save/ui/text.hpp"

namespace save::ui {

SlotCondition condition_of(const PageContext& context, const Slot& slot) {
  const Theme& theme = context.menus.canvas().theme();
  if (slot.status == Slot::Status::newer) return {{"Newer", theme.info}, slot.notice, "Details"};
  if (slot.status == Slot::Status::incompatible) {
    return {{"Incompatible", theme.info}, slot.notice, "Details"};
  }
  if (slot.status == Slot::Status::unreadable) {
    return {{"Unreadable", theme.warning}, slot.notice, "Try again"};
  }
  if (slot.status == Slot::Status::damaged) {
    return {{"Damaged", theme.danger},
            "No save in this slot can be loaded. If you have an export of it, import that.",
            "Details"};
  }
  if (slot.in_use) {
    return {{"In use", theme.info}, "It is open in another copy of the game.", "Play a copy"};
  }
  if (slot.diverged()) {
    return {{"Diverged", theme.warning},
            "It was played on in more than one place. Choose which game goes on.",
            "Choose"};
  }
  if (slot.id == context.keeper.current()) return {{"Playing", theme.good}, "", "Resume"};
  if (slot.status == Slot::Status::recovered) return {{"Recovered", theme.warning}, slot.notice};
  const Caution caution = slot.tips.empty() ? Caution() : context.caution(slot.tips.front());
  if (!caution.text.empty()) return {{caution.badge, theme.warning}, caution.text};
  return {{slot.test ? "Test" : "", theme.muted}};
}

void SlotPanel::draw_buttons(Layer& layer, Box box, const Slot& slot, bool opened) {
  int index = 0;
  const auto button = [&](std::string_view label, const ButtonStyle& style) {
    const Box row{box.x, box.y + index / 2 * (button_height + gap), box.w, button_height};
    return layer.button(row.column(index++ % 2, 2, gap), label, style);
  };
  const bool ours = !is_left_alone(slot) && !slot.in_use;
  const bool readable = slot.status == Slot::Status::ok || slot.status == Slot::Status::recovered;
  const bool has_history =
      readable || (slot.status == Slot::Status::unreadable && !slot.tips.empty());
  const bool removable = ours && slot.id != context_.keeper.current();

  const ButtonStyle main{
      .icon = readable ? Icon::play : Icon::warning, .primary = true, .id = main_id};
  if (button(condition_of(context_, slot).next_step, main) || opened) {
    (slot.in_use && readable) ? play_copy(context_, slot) : play_slot(context_, slot);
  }
  if (button("Timeline", {Icon::clock, has_history}) ||
      (has_history && layer.take(Intent::shortcut))) {
    context_.open<TimelinePage>(context_, slot);
  }
  if (button("Rename", {Icon::pencil, ours})) rename_slot(context_, slot);
  if (button("Duplicate", {Icon::copy, readable})) duplicate_slot(context_, slot);
  if (button("Export", {Icon::arrow_out})) export_slot(context_, slot);
  if (button("Delete", {.icon = Icon::bin, .enabled = removable, .dangerous = true}) ||
      (removable && layer.take(Intent::remove))) {
    delete_slot(context_, slot);
  }
}

void SlotPanel::draw_picture(Canvas& canvas, Box box, Slot& slot) {
  const bool read = read_ahead_.update(canvas, slot);
  if (slot.tips.empty()) {
    canvas.picture(box, nullptr);
    return canvas.icon(box, Icon::warning, canvas.theme().raised, 4);
  }
  const CheckpointId newest = slot.tips.front().id;
  const Picture exact =
      read || gallery_.has_painting(slot.id, newest) ? gallery_.painting(slot.id, newest) : nullptr;
  canvas.picture(box, exact ? exact : gallery_.thumbnail(slot.id, newest));
}

void SlotPanel::draw(Layer& layer, Box box, Slot& slot, bool opened) {
  constexpr int least_picture = 64;
  Canvas& canvas = layer.canvas();
  canvas.panel(box, canvas.theme().panel);
  box = box.inset(2 * gap);
  const Box buttons = box.cut_bottom(3 * button_height + 2 * gap, 2 * gap);

  const SlotCondition condition = condition_of(context_, slot);
  const int notice_height = canvas.height_of(condition.notice, box.w);
  const int words_height = line_height + 2 * gap + std::max(notice_height, 2 * line_height);
  const int picture_height =
      std::min(box.w * 9 / 16, std::max(least_picture, box.h - words_height));
  draw_picture(canvas, box.cut_top(picture_height, gap), slot);
  canvas.text(box.cut_top(line_height, gap), title_of(slot), {.bold = true});
  if (notice_height > 0) {
    canvas.paragraph(box.cut_top(std::min(notice_height, box.h), gap), condition.notice,
                     {condition.badge.color});
  }
  if (!slot.tips.empty()) {
    const Checkpoint& newest = slot.tips.front();
    std::vector<Summary::Line> lines{{"Played", in_words(newest.played)},
                                     {"Saved", human_date(newest.saved_at, system_time())}};
    lines.insert(lines.end(), newest.summary->lines.begin(), newest.summary->lines.end());
    draw_lines(canvas, box, lines);
  }
  draw_buttons(layer, buttons, slot, opened);
}

}  // namespace save::ui
