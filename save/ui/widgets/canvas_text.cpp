// Measuring, wrapping and drawing text, a letter at a time so that it can be bold or closed up.

#include <cmath>

#include "save/ui/widgets/canvas.hpp"
#include "save/ui/widgets/imgui_version.hpp"
#include "save/ui/widgets/unicode.hpp"

namespace save::ui {
namespace {

constexpr std::u32string_view dots = U"...";
constexpr float closed_up_space = 4;

/// The scripts from this code point on, such as Chinese, give every letter the same width.
constexpr char32_t first_ideograph = U'\u2E80';

/// Ideographs are never bold, since their strokes would run together.
bool is_thickened(char32_t letter, bool bold) { return bold && letter < first_ideograph; }

ImWchar in_font(char32_t letter) {
  return letter > IM_UNICODE_CODEPOINT_MAX ? ImWchar{IM_UNICODE_CODEPOINT_INVALID}
                                           : static_cast<ImWchar>(letter);
}

}  // namespace

Canvas::Spacing Canvas::spacing(char32_t letter, bool bold) const {
  const auto unit = static_cast<float>(scale_);
  const Glyph glyph = measure_glyph(in_font(letter), line_height * unit);
  const float weight = is_thickened(letter, bold) && glyph.advance > 0 ? unit : 0;

  const bool keeps_cell = letter >= first_ideograph || glyph.advance == 0;
  if (!theme().close_up_letters || keeps_cell) return {0, glyph.advance + weight};
  // Digits keep one width, so that a changing number stands still.
  if (letter >= U'0' && letter <= U'9') return {-unit, glyph.advance - unit + weight};
  if (glyph.ink_right <= glyph.ink_left) return {0, closed_up_space * unit + weight};
  return {-glyph.ink_left, glyph.ink_right - glyph.ink_left + unit + weight};
}

int Canvas::measure(std::u32string_view letters, bool bold) const {
  float pixels = 0;
  for (const char32_t letter : letters) pixels += spacing(letter, bold).advance;
  return static_cast<int>(std::ceil(pixels / static_cast<float>(scale_)));
}

std::size_t Canvas::letters_within(std::u32string_view letters, int width, bool bold) const {
  auto room = static_cast<float>(width * scale_);
  for (std::size_t count = 0; count < letters.size(); ++count) {
    room -= spacing(letters[count], bold).advance;
    if (room < 0) return count;
  }
  return letters.size();
}

std::vector<std::u32string> Canvas::wrap(std::u32string_view letters, int width, bool bold) const {
  std::vector<std::u32string> lines;
  while (!letters.empty()) {
    const std::u32string_view rest = letters.substr(0, letters.find(U'\n'));
    std::size_t length = std::min(rest.size(), std::max(letters_within(rest, width, bold), 1UL));
    if (length < rest.size()) length = std::min(length, rest.rfind(U' ', length));
    lines.emplace_back(rest.substr(0, length));
    letters.remove_prefix(length);
    if (letters.starts_with(U' ') || letters.starts_with(U'\n')) letters.remove_prefix(1);
  }
  return lines;
}

void Canvas::draw_letters(Point corner, std::u32string_view letters, ImU32 color, bool bold) {
  const auto unit = static_cast<float>(scale_);
  ImFont* font = ImGui::GetFont();
  ImVec2 pen = to_pixels(corner.x, corner.y);
  for (const char32_t letter : letters) {
    const Spacing space = spacing(letter, bold);
    for (int stroke = 0; stroke < (is_thickened(letter, bold) ? 2 : 1); ++stroke) {
      const ImVec2 at(pen.x + space.offset + static_cast<float>(stroke) * unit, pen.y);
      font->RenderChar(list_, line_height * unit, at, color, in_font(letter));
    }
    pen.x += space.advance;
  }
}

int Canvas::draw_line(Box box, std::u32string letters, const TextStyle& style) {
  std::replace(letters.begin(), letters.end(), U'\n', U' ');
  if (letters_within(letters, box.w, style.bold) < letters.size()) {
    letters.resize(letters_within(letters, box.w - measure(dots, style.bold), style.bold));
    letters += dots;
  }
  const int width = measure(letters, style.bold);
  const Point corner{box.x + (box.w - width) * static_cast<int>(style.align) / 2,
                     box.y + (box.h - line_height) / 2};
  if (style.outlined) {
    for (const Point by : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}, {0, 2}}) {
      draw_letters({corner.x + by.x, corner.y + by.y}, letters, theme().ink, style.bold);
    }
  }
  draw_letters(corner, letters, style.color == 0 ? theme().text : style.color, style.bold);
  return width;
}

int Canvas::text(Box box, std::string_view text, const TextStyle& style) {
  shown_.push_back({std::string(text), box});
  return draw_line(box, decode(text), style);
}

int Canvas::text(Box box, Icon icon, std::string_view text, const TextStyle& style) {
  if (icon == Icon::none) return this->text(box, text, style);
  const int width = std::min(box.w, icon_side + gap + width_of(text, style));
  box.cut_left((box.w - width) * static_cast<int>(style.align) / 2);
  box.w = width;
  this->icon(box.cut_left(icon_side, gap), icon, style.color == 0 ? theme().text : style.color);
  this->text(box, text, style);
  return width;
}

void Canvas::paragraph(Box box, std::string_view text, const TextStyle& style) {
  shown_.push_back({std::string(text), box});
  std::vector<std::u32string> lines = wrap(decode(text), box.w, style.bold);
  const auto room = static_cast<std::size_t>(std::max(box.h / line_height, 1));
  if (lines.size() > room) {
    lines[room - 1] += U' ' + lines[room];
    lines.resize(room);
  }
  for (std::u32string& line : lines) draw_line(box.cut_top(line_height), std::move(line), style);
}

int Canvas::width_of(std::string_view text, const TextStyle& style) const {
  return measure(decode(text), style.bold);
}

int Canvas::height_of(std::string_view paragraph, int width) const {
  return static_cast<int>(wrap(decode(paragraph), width, false).size()) * line_height;
}

}  // namespace save::ui
