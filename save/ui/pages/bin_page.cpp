#include "save/ui/pages/bin_page.hpp"

#include <format>

#include "save/ui/pages/card.hpp"
#include "save/ui/pages/slot_actions.hpp"

namespace save::ui {

BinPage::BinPage(PageContext& context)
    : context_(context),
      deleted_(context, [&context] { return context.keeper.bin(); }),
      gallery_(context.keeper) {}

void BinPage::draw_slots(Layer& layer, Box box) {
  constexpr int side_width = 140;
  Canvas& canvas = layer.canvas();
  Box side = box.cut_right(side_width, 2 * gap);
  const List::Layout layout{"Deleted", deleted_.rows.size(), card_height};
  const bool opened = list_.draw(layer, box, layout, [&](const List::Row& row) {
    const DeletedSlot& deleted = deleted_.rows[row.index];
    const int days = deleted.days_left;
    Card card = card_of(deleted.slot);
    card.badge = {days > 1 ? std::format("{} days left", days) : "Last day", canvas.theme().muted};
    draw_card(canvas, gallery_, row.box, card);
  });
  gallery_.update(canvas);
  const Slot& slot = deleted_.rows[list_.selected()].slot;
  if (layer.has_focus(layout.id) && layer.take(Intent::right)) layer.focus("Restore");
  const auto button = [&](std::string_view label, const ButtonStyle& style) {
    return layer.button(side.cut_top(button_height, gap), label, style);
  };
  if (button("Restore", {.icon = Icon::rewind, .primary = true}) || opened)
    restore_slot(context_, slot);
  if (button("Delete for good", {.icon = Icon::bin, .dangerous = true})) purge_slot(context_, slot);
}

void BinPage::draw(Layer& layer) {
  if (deleted_.update(context_)) layer.focus("Deleted");
  const PageFrame frame = layer.page("Bin");
  if (frame.back) close();
  const bool empty = deleted_.rows.empty();
  layer.hints(frame.footer, {{Intent::confirm, layer.has_focus("Deleted") ? "Restore" : "Choose"},
                             {Intent::back, "Back"}});
  if (deleted_.draw_wait_or_failure(layer.canvas(), frame.body)) return;
  if (!empty) return draw_slots(layer, frame.body);
  draw_empty_state(layer.canvas(), frame.body, Icon::bin, "The bin is empty",
                   std::format("A deleted save waits here for {} days.", Store::bin_time.count()));
}

}  // namespace save::ui
