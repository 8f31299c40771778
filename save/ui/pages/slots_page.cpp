#include "save/ui/pages/slots_page.hpp"

#include <format>

#include "save/ui/pages/bin_page.hpp"
#include "save/ui/pages/slot_actions.hpp"
#include "save/ui/text.hpp"
#include "save/ui/widgets/name_entry.hpp"
#include "save/ui/widgets/unicode.hpp"

namespace save::ui {
namespace {

constexpr std::string_view slots_id = "Slots";
constexpr int roomy_width = 780;
constexpr int roomy_height = 400;
constexpr int roomy_card_height = 80;
constexpr int narrow_panel = 236;
constexpr int wide_panel = 320 + 4 * gap;

}  // namespace

SlotsPage::SlotsPage(PageContext& context)
    : context_(context),
      slots_(context, [&context] { return context.keeper.list(); }),
      gallery_(context.keeper),
      panel_(context, gallery_) {
  context_.just_deleted.reset();
  context_.select = context_.keeper.current();
}

Slot* SlotsPage::selected() {
  return list_.selected() < matches_.size() ? &slots_.rows[matches_[list_.selected()]] : nullptr;
}

void SlotsPage::filter() {
  const std::string wanted = search_key(search_.text());
  const std::size_t place = list_.selected();
  matches_.clear();
  std::optional<std::size_t> kept;
  for (std::size_t index = 0; index < slots_.rows.size(); ++index) {
    const Slot& slot = slots_.rows[index];
    if (!wanted.empty() && !search_key(title_of(slot)).contains(wanted)) continue;
    if (slot.id == selected_id_) kept = matches_.size();
    matches_.push_back(index);
  }
  list_.select(kept.value_or(std::min(place, matches_.empty() ? 0 : matches_.size() - 1)));
}

void SlotsPage::take_new_rows(Layer& layer) {
  if (context_.select) {
    selected_id_ = *std::exchange(context_.select, std::nullopt);
    search_ = TextField();
    layer.focus(slots_id);
  } else {
    layer.focus(context_.just_deleted ? "Undo" : slots_id);
  }
  filter();
}

void SlotsPage::draw_search(Layer& layer, Box box) {
  const Control control = layer.control("Search", box);
  if (control.focused && search_.edit(layer)) filter();
  search_.draw(layer.canvas(), box, control.focused, "Search", Icon::search);
  if (!control.pressed) return;
  const bool by_key = layer.device() == Device::keyboard && !layer.input().released;
  if (by_key && !search_.text().empty()) return layer.focus(slots_id);
  const auto search = [this](const std::string& text) {
    search_ = TextField(text);
    filter();
  };
  context_.open<NameEntry>(NameEntry::Request{"Search by name", search_.text(), search, true});
}

void SlotsPage::draw_tools(Layer& layer, Box row) {
  const auto tool = [&](std::string_view label, Icon icon) {
    return layer.button(row.cut_right(layer.button_width(label, icon), gap), label, {icon});
  };
  if (tool("Folder", Icon::folder)) show_folder(context_, context_.keeper.folder());
  if (tool("Bin", Icon::bin)) context_.open<BinPage>(context_);
  if (tool("Import", Icon::arrow_in)) choose_import(context_);
  constexpr int widest_search = 240;
  if (!slots_.rows.empty()) draw_search(layer, row.cut_right(std::min(row.w, widest_search)));
}

void SlotsPage::draw_undo(Layer& layer, Box row) {
  Canvas& canvas = layer.canvas();
  const Box button = row.cut_right(layer.button_width("Undo", Icon::rewind), gap);
  canvas.panel(row, canvas.theme().panel);
  canvas.text(row.inset(2 * gap, 0), Icon::bin,
              std::format("\"{}\" is in the bin.", title_of(*context_.just_deleted)),
              {canvas.theme().muted});
  if (layer.button(button, "Undo", {.icon = Icon::rewind, .primary = true})) {
    restore_slot(context_, *context_.just_deleted);
  }
}

void SlotsPage::draw_slots(Layer& layer, Box box) {
  Canvas& canvas = layer.canvas();
  const Box side = matches_.empty()
                       ? Box()
                       : box.cut_right(box.w < roomy_width ? narrow_panel : wide_panel, 2 * gap);
  const int height = box.h < roomy_height ? card_height : roomy_card_height;
  if (context_.just_deleted) draw_undo(layer, box.cut_top(button_height, gap + 2));
  if (slots_.rows.empty()) {
    return draw_empty_state(canvas, box, Icon::ribbon, "No saves yet",
                            "Start a new game and it will save itself as you play. To bring one "
                            "from elsewhere, drop its file on this window.");
  }
  if (matches_.empty()) {
    return draw_empty_state(canvas, box, Icon::search, "Nothing found",
                            std::format("No save has \"{}\" in its name.", search_.text()));
  }

  const bool opened =
      list_.draw(layer, box, {slots_id, matches_.size(), height}, [&](const List::Row& row) {
        const Slot& slot = slots_.rows[matches_[row.index]];
        Card card = card_of(slot);
        card.badge = condition_of(context_, slot).badge;
        draw_card(canvas, gallery_, row.box, card);
      });
  Slot& slot = *selected();
  selected_id_ = slot.id;
  if (layer.has_focus(slots_id) && layer.take(Intent::right)) layer.focus(SlotPanel::main_id);
  if (layer.has_focus(slots_id) && layer.take(Intent::up)) {
    layer.focus(context_.just_deleted ? "Undo" : "Search");
  }
  panel_.draw(layer, side, slot, opened);
}

void SlotsPage::draw_footer(Layer& layer, Box row) {
  const Slot* slot = selected();
  const bool on_list = slot != nullptr && layer.has_focus(slots_id);
  const std::string_view action = on_list ? condition_of(context_, *slot).next_step : "Choose";
  layer.hints(row, {{Intent::confirm, action},
                    {Intent::shortcut, slot == nullptr ? "" : "Timeline"},
                    {Intent::remove, on_list ? "Delete" : ""},
                    {Intent::back, "Back"}});
  if (slot == nullptr) return;
  layer.canvas().text(row, std::format("{} of {}", list_.selected() + 1, matches_.size()),
                      {layer.canvas().theme().muted, Align::right});
}

void SlotsPage::draw(Layer& layer) {
  if (slots_.update(context_)) take_new_rows(layer);
  layer.prefer(slots_id);
  const PageFrame frame = layer.page("Load a game");
  if (frame.back) close();
  draw_tools(layer, frame.tools);
  if (!slots_.has_arrived()) layer.control(slots_id, frame.body);
  if (!slots_.draw_wait_or_failure(layer.canvas(), frame.body)) draw_slots(layer, frame.body);
  draw_footer(layer, frame.footer);
  gallery_.update(layer.canvas());
}

}  // namespace save::ui
