#include "save/ui/widgets/wait.hpp"

namespace save::ui {

void draw_progress_bar(Canvas& canvas, Box box, double done) {
  canvas.panel(box, canvas.theme().ink, canvas.theme().edge);
  Box bar = box.inset(2);
  canvas.fill(bar.cut_left(static_cast<int>(bar.w * std::clamp(done, 0.0, 1.0))),
              canvas.theme().accent);
}

void Wait::draw(Layer& layer) {
  constexpr int width = 260;
  layer.canvas().animate();
  if (!is_on_top()) return;
  if (ready_()) {
    close();
    finish_();
    return;
  }
  seconds_ += ImGui::GetIO().DeltaTime;
  if (seconds_ < unnoticed_seconds) return;
  Box box =
      layer.dialog(title_, width, progress_bar_height + (optional_ ? 2 * gap + button_height : 0));
  draw_progress_bar(layer.canvas(), box.cut_top(progress_bar_height, 2 * gap), progress_());
  if (!optional_) return;
  const Box cancel = box.cut_right(layer.button_width("Cancel"));
  if (layer.button(cancel, "Cancel") || layer.take(Intent::back)) close();
}

}  // namespace save::ui
