#include "game/app/screens/pause.hpp"

#include "game/app/screens/labels.hpp"
#include "game/app/screens/leaving.hpp"
#include "game/app/screens/settings_page.hpp"
#include "game/rules/saving.hpp"
#include "save/ui/pages/card.hpp"
#include "save/ui/widgets/name_entry.hpp"

namespace game::app {

void PausePage::ask_for_bookmark() {
  Session& session = shell_.session;
  if (auto obstacle = session.obstacle_to_saving()) return session.notify(*obstacle, true);
  const Progress progress = summarize(shell_.library.assets()->content, session.state());
  shell_.menus.open<ui::NameEntry>(
      ui::NameEntry::Request{"Name this bookmark", progress.level_title,
                             [&session](const std::string& name) { session.bookmark(name); }});
}

void PausePage::draw_buttons(ui::Layer& layer, ui::Box column) {
  const auto button = [&](std::string_view label, const ui::ButtonStyle& style = {}) {
    return layer.button(column.cut_top(ui::button_height, ui::gap), label, style);
  };
  const std::optional<save::SlotId> slot = shell_.session.saves().current();
  layer.prefer("Resume");
  if (button("Resume", {.primary = true}) || layer.take(ui::Intent::back)) close();
  if (button("Bookmark", {.enabled = slot.has_value()})) ask_for_bookmark();
  if (button("Timeline", {.enabled = slot.has_value()})) shell_.load_screen.open_timeline(*slot);
  if (button("Load")) shell_.load_screen.open();
  if (button("Settings")) shell_.menus.open<SettingsPage>(shell_);
  if (button("Quit to title")) leave_game(shell_, Destination::title);
  if (button("Quit")) leave_game(shell_, Destination::desktop);
}

void PausePage::draw_controls(ui::Canvas& canvas, ui::Box box) const {
  const ButtonLabels labels = labels_of(shell_.controls);
  std::vector<save::Summary::Line> lines{{"Move", labels.move},           {"Talk, use", labels.use},
                                         {"Sword", labels.sword},         {"Sling", labels.sling},
                                         {"Journal", labels.journal},     {"Map", labels.map},
                                         {"Rewind (hold)", labels.rewind}};
  if (!labels.controller)
    lines.insert(lines.end(), {{"Bookmark", "F5"}, {"Back to bookmark", "F9"}});
  ui::draw_lines(canvas, box, lines);
}

void PausePage::draw_saving(ui::Canvas& canvas, ui::Box box) const {
  const ui::Theme& theme = canvas.theme();
  const save::Status status = shell_.session.saves().status();
  canvas.fill(box.cut_top(1, ui::gap + 2), theme.raised);
  if (status.failure)
    return canvas.paragraph(box, "Saving has failed. The game keeps trying.", {theme.danger});
  if (const auto obstacle = shell_.session.obstacle_to_saving()) {
    return canvas.paragraph(
        box, *obstacle + (status.slot ? " Quitting still keeps your place." : ""), {theme.warning});
  }
  const bool saved = status.waiting == 0;
  canvas.text(box.cut_top(ui::line_height), saved ? ui::Icon::check : ui::Icon::clock,
              saved ? "Your game is saved" : "Saving", {saved ? theme.good : theme.muted});
}

void PausePage::draw(ui::Layer& layer) {
  constexpr int buttons = 7;
  constexpr int buttons_width = 140;
  constexpr int width = 380;
  ui::Box box = layer.dialog("Paused", width,
                             buttons * (ui::button_height + ui::gap) - ui::gap + ui::line_height);
  draw_buttons(layer, box.cut_left(buttons_width, 4 * ui::gap));
  draw_saving(layer.canvas(), box.cut_bottom(3 * ui::line_height + 2 * ui::gap));
  draw_controls(layer.canvas(), box);
}

}  // namespace game::app
