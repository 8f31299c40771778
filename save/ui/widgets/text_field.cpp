#include "save/ui/widgets/text_field.hpp"

#include <cmath>

#include "save/ui/widgets/unicode.hpp"

namespace save::ui {

TextField::TextField(std::string_view offer) : letters_(decode(offer)), offered_(!offer.empty()) {}

std::string TextField::text() const {
  return encode(letters_.substr(0, letters_.find_last_not_of(U' ') + 1));
}

void TextField::insert(std::u32string_view letters) {
  for (const char32_t letter : letters) {
    const bool blank = letter <= U' ';
    if (blank && letters_.empty()) continue;
    if (offered_ && !blank) letters_.clear();
    offered_ = false;
    if (letters_.size() < most_letters) letters_ += blank ? U' ' : letter;
  }
}

void TextField::erase() {
  if (!letters_.empty()) letters_.pop_back();
  offered_ = false;
}

bool TextField::edit(Layer& layer) {
  const std::u32string before = letters_;
  insert(layer.take_typed());
  if (layer.take(Intent::erase)) erase();
  if (layer.take(Intent::remove)) *this = TextField();
  if (layer.take(Intent::paste)) {
    if (const char* pasted = ImGui::GetClipboardText()) insert(decode(pasted));
  }
  return letters_ != before;
}

void TextField::draw(Canvas& canvas, Box box, bool active, std::string_view placeholder,
                     Icon icon) const {
  const Theme& theme = canvas.theme();
  canvas.panel(box, theme.ink, active ? theme.accent : theme.edge);
  box = box.inset(gap + 2, (box.h - line_height) / 2);
  if (icon != Icon::none) canvas.icon(box.cut_left(icon_side, gap), icon, theme.muted);
  if (letters_.empty()) canvas.text(box.moved({2, 0}), placeholder, {theme.edge});

  // The end is what is being edited, so it is the start that gives way.
  std::u32string_view visible = letters_;
  while (!visible.empty() && canvas.width_of(encode(visible)) > box.w) visible.remove_prefix(1);
  const std::string text = encode(visible);
  const int width = canvas.width_of(text);
  if (offered_) canvas.fill({box.x - 1, box.y, width + 2, box.h}, theme.raised);
  canvas.text(box, text);
  const bool caret_is_lit = std::fmod(ImGui::GetTime(), 1.0) < 0.6;
  if (active && caret_is_lit) canvas.fill({box.x + width, box.y + 1, 1, box.h - 2}, theme.accent);
}

}  // namespace save::ui
