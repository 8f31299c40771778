#include "save/ui/pages/diverged_page.hpp"

#include <format>

#include "save/ui/pages/card.hpp"
#include "save/ui/pages/slot_actions.hpp"
#include "save/ui/text.hpp"

namespace save::ui {

void DivergedPage::draw(Layer& layer) {
  constexpr int width = 440;
  Canvas& canvas = layer.canvas();
  const std::string text = std::format(
      "\"{}\" was played on in more than one place. Whichever you choose, the rest stays on the "
      "timeline.",
      title_of(slot_));
  const int text_height = std::min(canvas.height_of(text, width), 3 * line_height);
  const int list_height = std::min(static_cast<int>(slot_.tips.size()), 3) * (card_height + gap);
  Box box = layer.dialog("Which game goes on?", width,
                         text_height + list_height + button_height + 3 * gap);
  canvas.paragraph(box.cut_top(text_height, 2 * gap), text);
  const Box cancel = box.cut_bottom(button_height, 2 * gap).cut_right(layer.button_width("Cancel"));

  layer.prefer("Lines");
  const List::Layout layout{"Lines", slot_.tips.size(), card_height, gap, true};
  const bool chosen = list_.draw(layer, box, layout, [&](const List::Row& row) {
    const Checkpoint& tip = slot_.tips[row.index];
    draw_card(canvas, gallery_, row.box, {slot_.id, "Played for " + in_words(tip.played), &tip});
  });
  if (chosen) play_moment(context_, slot_, slot_.tips[list_.selected()].id);
  if (chosen || layer.button(cancel, "Cancel") || layer.take(Intent::back)) close();
  gallery_.update(canvas);
}

}  // namespace save::ui
