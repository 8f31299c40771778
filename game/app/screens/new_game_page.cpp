#include "game/app/screens/new_game_page.hpp"

#include <array>
#include <format>

#include "game/rules/new_game.hpp"
#include "game/wilds/chart.hpp"
#include "save/ui/widgets/name_entry.hpp"

namespace game::app {
namespace {

constexpr std::size_t worlds_in_view = 3;
constexpr engine::Size preview_size{96, 54};
constexpr int world_card_width = 2 * preview_size.w + 2 * ui::gap;
constexpr int world_card_height = 2 * preview_size.h + ui::line_height + 3 * ui::gap;

std::string unused_name(const std::vector<save::Slot>& slots) {
  constexpr std::array names{"Robin",  "Linnet", "Finch", "Lark",
                             "Martin", "Tern",   "Pipit", "Swift"};
  std::set<std::string_view> taken;
  for (const save::Slot& slot : slots) taken.insert(slot.name);
  for (std::size_t index = 0;; ++index) {
    const std::size_t round = index / names.size();
    std::string name = names[index % names.size()];
    if (round > 0) name += std::format(" {}", round + 1);
    if (!taken.contains(name)) return name;
  }
}

}  // namespace

NewGamePage::NewGamePage(Shell& shell, const std::vector<save::Slot>& slots)
    : shell_(shell), assets_(shell.library.assets()), offer_(unused_name(slots)), field_(offer_) {}

std::string NewGamePage::name() const { return field_.text().empty() ? offer_ : field_.text(); }

void NewGamePage::draw_name(ui::Layer& layer, ui::Box row) {
  constexpr int label_width = 48;
  // A space with nothing typed yet is someone confirming, as they did to get here.
  const bool confirms = field_.is_untouched() && layer.input().pressed[bit(ui::Intent::space)];
  if (!confirms && field_.edit(layer)) layer.focus("Begin");
  layer.canvas().text(row.cut_left(label_width), "Name", {layer.canvas().theme().muted});
  const ui::Control control = layer.control("Name", row);
  field_.draw(layer.canvas(), row, control.focused, offer_, ui::Icon::pencil);
  if (!control.pressed) return;
  const auto rename = [this](const std::string& text) { field_ = ui::TextField(text); };
  shell_.menus.open<ui::NameEntry>(ui::NameEntry::Request{"Name your game", name(), rename});
}

/// One in each frame, so that typing stays smooth.
void NewGamePage::refresh_a_preview(ui::Canvas& canvas, std::size_t first, std::size_t count) {
  for (std::size_t index = first; index < first + count; ++index) {
    Preview& preview = previews_[index];
    if (preview.name == name()) continue;
    const auto recipe = wilds::make_recipe(name(), assets_->content.worlds[index].climate);
    preview = {name(), canvas.make_picture(wilds::preview(recipe, preview_size))};
    return canvas.animate();
  }
}

void NewGamePage::draw_world(ui::Canvas& canvas, ui::Box card, std::size_t index, bool focused) {
  const ui::Theme& theme = canvas.theme();
  const bool chosen = index == world_;
  canvas.panel(card, chosen ? theme.raised : theme.panel, chosen ? theme.frame : 0);
  if (chosen && focused) canvas.outline(card.inset(-1), theme.accent);
  card = card.inset(ui::gap);
  canvas.text(card.cut_bottom(ui::line_height, ui::gap), chosen ? ui::Icon::check : ui::Icon::none,
              assets_->content.worlds[index].title,
              {chosen ? theme.accent : theme.muted, ui::Align::centre, chosen});
  canvas.picture(card, previews_[index].picture, ui::faded(IM_COL32_WHITE, chosen ? 1 : 0.55F));
}

void NewGamePage::draw_worlds(ui::Layer& layer, ui::Box box) {
  const std::vector<wilds::Model>& worlds = assets_->content.worlds;
  if (worlds.empty()) return;
  ui::Canvas& canvas = layer.canvas();
  canvas.text(box.cut_top(ui::line_height, ui::gap),
              "The Wilds beyond the village grow from that name. What are they like?",
              {canvas.theme().muted, ui::Align::centre});
  if (const int step = layer.take_step(ui::Intent::left, ui::Intent::right); step != 0) {
    world_ = (world_ + worlds.size() + step) % worlds.size();
    layer.play(ui::Cue::move);
  }

  const std::size_t count = std::min(worlds.size(), worlds_in_view);
  const std::size_t first = std::min(std::max<std::size_t>(world_, 1) - 1, worlds.size() - count);
  refresh_a_preview(canvas, first, count);
  ui::Box row = box.cut_top(world_card_height, ui::gap + 2);
  row = row.centred(static_cast<int>(count) * (world_card_width + ui::gap) - ui::gap, row.h);
  const ui::Control control = layer.control("World", row);
  for (std::size_t index = first; index < first + count; ++index) {
    const ui::Box card = row.cut_left(world_card_width, ui::gap);
    if (control.hovered && layer.input().clicked && card.contains(*layer.input().pointer)) {
      world_ = index;
    }
    draw_world(canvas, card, index, control.focused);
  }
  if (control.pressed) layer.focus("Begin");
  canvas.paragraph(box, worlds[world_].description, {.align = ui::Align::centre});
}

void NewGamePage::begin() {
  const std::vector<wilds::Model>& worlds = assets_->content.worlds;
  const save::Id model = worlds.empty() ? save::Id() : save::Id(worlds[world_].name);
  State state = new_game(assets_->content, name(), model);
  begin_opening(assets_->content, state);
  shell_.session.start(std::move(state), save::NewSlot{name()});
  shell_.menus.close_all();
}

void NewGamePage::draw(ui::Layer& layer) {
  constexpr int height = 268;
  constexpr int name_width = 320;
  constexpr int begin_width = 140;
  if (std::exchange(has_arrived_, false)) layer.focus("Begin");
  const ui::PageFrame frame = layer.page("New Game");
  if (frame.back) close();
  ui::Box box = frame.body.centred(frame.body.w, height);
  draw_name(layer,
            box.cut_top(ui::button_height, 3 * ui::gap).centred(name_width, ui::button_height));
  const ui::Box last =
      box.cut_bottom(ui::button_height, ui::gap).centred(begin_width, ui::button_height);
  draw_worlds(layer, box);
  if (layer.button(last, "Begin", {.icon = ui::Icon::play, .primary = true})) begin();
  layer.hints(frame.footer, {{ui::Intent::confirm, layer.has_focus("Begin") ? "Begin" : "Choose"},
                             {ui::Intent::left, "Wilds"},
                             {ui::Intent::back, "Back"}});
}

}  // namespace game::app
