#include "save/ui/widgets/list.hpp"

#include <cmath>
#include <utility>

namespace save::ui {
namespace {

constexpr int bar_width = 6;
constexpr int shortest_thumb = 16;
constexpr float wheel_step = 48;
constexpr float glide_rate = 22;  ///< The distance left shrinks by e this often in a second.

}  // namespace

void List::select(std::size_t index) {
  selected_ = index;
  reveal_ = true;
}

void List::take_keys(Layer& layer, std::size_t count, int rows_in_view) {
  const auto last = static_cast<std::ptrdiff_t>(count) - 1;
  auto index = static_cast<std::ptrdiff_t>(selected_);
  // At either end of the list a new press moves the focus out of it, but a held key does not.
  const bool held = layer.input().repeats > 0;
  if ((index > 0 || held) && layer.take(Intent::up)) --index;
  if ((index < last || held) && layer.take(Intent::down)) ++index;
  index += rows_in_view * layer.take_step(Intent::previous, Intent::next);
  index += last * layer.take_step(Intent::first, Intent::last);
  const auto chosen = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, last));
  if (chosen == selected_) return;
  select(chosen);
  layer.play(Cue::move);
}

void List::drag_bar(Layer& layer, Box track, int content_height) {
  const Input& input = layer.input();
  const auto share = [](int length, int part, int whole) {
    return static_cast<int>(std::int64_t{length} * part / std::max(whole, 1));
  };
  const int furthest = content_height - track.h;
  const int length = std::max(shortest_thumb, share(track.h, track.h, content_height));
  const bool over = input.pointer && track.inset(-2, 0).contains(*input.pointer);
  dragging_bar_ = input.dragging && (dragging_bar_ || (over && input.clicked));
  if (dragging_bar_) {
    wanted_scroll_ = share(furthest, input.pointer->y - track.y - length / 2, track.h - length);
  }
  Canvas& canvas = layer.canvas();
  canvas.panel(track, canvas.theme().panel);
  canvas.panel({track.x, track.y + share(track.h - length, scroll_, furthest), track.w, length},
               over || dragging_bar_ ? canvas.theme().muted : canvas.theme().edge);
}

void List::glide(Canvas& canvas, int furthest) {
  wanted_scroll_ = std::clamp(wanted_scroll_, 0, furthest);
  // A long scroll jumps most of the way, or each row that it passed would have its picture decoded.
  const int far = canvas.screen().h;
  scroll_ = std::clamp(scroll_, wanted_scroll_ - far, wanted_scroll_ + far);
  const float left = std::exp(-glide_rate * ImGui::GetIO().DeltaTime);
  scroll_ = wanted_scroll_ + static_cast<int>(static_cast<float>(scroll_ - wanted_scroll_) * left);
  scroll_ = std::min(scroll_, furthest);
  if (scroll_ != wanted_scroll_) canvas.animate();
}

bool List::draw(Layer& layer, Box box, const Layout& layout,
                const std::function<void(const Row&)>& draw_row) {
  if (layout.count == 0) return false;
  Canvas& canvas = layer.canvas();
  const Theme& theme = canvas.theme();
  const Input& input = layer.input();
  const int pitch = layout.row_height + layout.spacing;
  const int content_height = static_cast<int>(layout.count) * pitch - layout.spacing;
  if (content_height > box.h) drag_bar(layer, box.cut_right(bar_width, gap), content_height);

  selected_ = std::min(selected_, layout.count - 1);
  const Control control = layer.control(layout.id, box);
  if (control.focused) take_keys(layer, layout.count, std::max(box.h / pitch, 1));
  if (control.hovered) wanted_scroll_ -= static_cast<int>(input.wheel * wheel_step);
  if (std::exchange(reveal_, false)) {
    const int top = static_cast<int>(selected_) * pitch;
    wanted_scroll_ = std::min(top, std::max(wanted_scroll_, top + layout.row_height - box.h));
  }
  glide(canvas, std::max(content_height - box.h, 0));

  bool opened = control.pressed && !input.released;
  canvas.clip(box);
  for (auto index = static_cast<std::size_t>(scroll_ / pitch); index < layout.count; ++index) {
    const Box row{box.x, box.y + static_cast<int>(index) * pitch - scroll_, box.w,
                  layout.row_height};
    if (row.y >= box.bottom()) break;
    const bool hovered = control.hovered && row.contains(*input.pointer);
    if (hovered && input.clicked) {
      opened = layout.opens_on_click ? !input.double_clicked : input.double_clicked;
      select(index);
    }
    const bool selected = index == selected_;
    const ImU32 edge = control.focused ? theme.accent : theme.edge;
    canvas.panel(row, selected ? theme.raised : theme.panel,
                 selected ? edge : (hovered ? theme.edge : 0));
    draw_row({index, row, selected});
  }
  canvas.unclip();
  if (opened) layer.play(Cue::confirm);
  return opened;
}

}  // namespace save::ui
