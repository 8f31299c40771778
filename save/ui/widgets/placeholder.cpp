#include "save/ui/widgets/placeholder.hpp"

#include "save/ui/widgets/wait.hpp"

namespace save::ui {

void draw_empty_state(Canvas& canvas, Box box, Icon icon, std::string_view heading,
                      std::string_view text) {
  constexpr int zoom = 4;
  constexpr int width = 340;
  const int height = icon_side * zoom + line_height + canvas.height_of(text, width) + 4 * gap;
  box = box.centred(width, height);
  canvas.icon(box.cut_top(icon_side * zoom, 3 * gap), icon, canvas.theme().edge, zoom);
  canvas.text(box.cut_top(line_height, gap), heading, {.align = Align::centre, .bold = true});
  canvas.paragraph(box, text, {canvas.theme().muted, Align::centre});
}

void draw_reading(Canvas& canvas, Box box, float seconds, double done) {
  if (seconds < unnoticed_seconds) return;
  box = box.centred(200, line_height + gap + progress_bar_height);
  canvas.text(box.cut_top(line_height, gap), "Reading", {canvas.theme().muted, Align::centre});
  draw_progress_bar(canvas, box, done);
}

}  // namespace save::ui
