#include "game/app/screens/mods_page.hpp"

#include <format>

#include "engine/text.hpp"
#include "save/ui/widgets/placeholder.hpp"

namespace game::app {
namespace {

void draw_mod_details(ui::Canvas& canvas, ui::Box box, const mods::Mod& mod) {
  const ui::Theme& theme = canvas.theme();
  canvas.panel(box, theme.panel);
  box = box.inset(2 * ui::gap);
  const auto add = [&](const std::string& text, const ui::TextStyle& style) {
    const int height = std::min(canvas.height_of(text, box.w), box.h);
    if (height >= ui::line_height) canvas.paragraph(box.cut_top(height, 2 * ui::gap), text, style);
  };
  canvas.text(box.cut_top(ui::line_height, ui::gap), mod.name,
              {.color = theme.accent, .bold = true});
  for (engine::Problem problem : mod.problems) {
    if (problem.file.starts_with(mod.folder.string() + '/')) {
      problem.file.erase(0, mod.folder.string().size() + 1);
    }
    add(describe(problem), {theme.warning});
  }
  add(mod.description, {});
  std::vector<std::string_view> needs;
  needs.reserve(mod.dependencies.size());
  for (const mods::Dependency& dependency : mod.dependencies) needs.push_back(dependency.text);
  if (!needs.empty()) add(std::format("Needs {}", engine::joined(needs, ", ")), {theme.muted});
  add(mod.folder.string(), {theme.muted});
}

}  // namespace

void ModsPage::draw_row(ui::Canvas& canvas, ui::Box row, const mods::Mod& mod) const {
  constexpr int tick_box = 15;
  const ui::Theme& theme = canvas.theme();
  const bool on = !disabled_.contains(mod.id);
  row = row.inset(ui::gap + 2, 0);
  const ui::Box tick = row.cut_left(tick_box, 2 * ui::gap).centred(tick_box, tick_box);
  canvas.panel(tick, theme.ink, theme.edge);
  if (on) canvas.icon(tick, ui::Icon::check, theme.good);
  const ui::TextStyle aside{mod.problems.empty() ? theme.muted : theme.warning, ui::Align::right};
  row.cut_right(canvas.text(row, mod.problems.empty() ? mod.version : "Left out", aside), ui::gap);
  canvas.text(row, mod.name, {on ? theme.text : theme.muted});
}

void ModsPage::draw_mods(ui::Layer& layer, ui::Box box, const std::vector<mods::Mod>& mods) {
  const ui::List::Layout layout{.id = "Mods", .count = mods.size(), .opens_on_click = true};
  const bool toggled =
      list_.draw(layer, box.column(0, 2, 2 * ui::gap), layout,
                 [&](const auto& row) { draw_row(layer.canvas(), row.box, mods[row.index]); });
  const mods::Mod& mod = mods[list_.selected()];
  if (toggled && disabled_.erase(mod.id) == 0) disabled_.insert(mod.id);
  draw_mod_details(layer.canvas(), box.column(1, 2, 2 * ui::gap), mod);
}

void ModsPage::draw(ui::Layer& layer) {
  const Assets assets = shell_.library.assets();
  layer.prefer("Mods");
  ui::PageFrame frame = layer.page("Mods");
  const ui::Box again = frame.tools.cut_right(layer.button_width("Reload", ui::Icon::rewind));
  const bool reload = layer.button(again, "Reload", {ui::Icon::rewind});
  if (frame.back || reload) shell_.settings.disabled_mods = disabled_;
  if (reload) shell_.wants_reload = true;
  if (frame.back) close();

  const bool changed = disabled_ != shell_.settings.disabled_mods;
  layer.hints(frame.footer,
              {{ui::Intent::confirm, layer.has_focus("Mods") ? "On or off" : "Choose"},
               {ui::Intent::back, changed ? "Apply and go back" : "Back"}});
  if (!assets->mods.empty()) return draw_mods(layer, frame.body, assets->mods);
  ui::draw_empty_state(layer.canvas(), frame.body, ui::Icon::folder, "No mods yet",
                       std::format("Put each mod's folder in {}", shell_.options.mods.string()));
}

}  // namespace game::app
