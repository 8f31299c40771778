#include "game/view/hud/text.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <span>
#include <string>

#include <utf8proc.h>

#include "game/view/sprites.hpp"

namespace game {
namespace {

constexpr char32_t replacement = U'\uFFFD';
constexpr std::int32_t letter_gap = 1;
constexpr std::int32_t button_padding = 3;
constexpr std::int32_t button_rise = 2;
constexpr std::int32_t button_height = 12;

/// What a line cannot be broken inside: a character, or a button with its label.
struct Letter {
  char32_t character = 0;
  std::vector<const engine::Sprite*> glyphs;
  std::int32_t advance = 0;

  bool is_button() const { return character == 0; }
};
using Line = std::span<const Letter>;

std::int32_t advance_of(const engine::Sprite& glyph) { return glyph.frames[0].rect.w + letter_gap; }

/// An accent that was typed apart is joined to its letter.
std::u32string decoded(std::string_view text) {
  std::vector<utf8proc_int32_t> points;
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &point);
    points.push_back(length > 0 && point > 0 ? point : static_cast<utf8proc_int32_t>(replacement));
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  }
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_NLF2LF);
  const auto kept = utf8proc_normalize_utf32(points.data(), std::ssize(points), options);
  return {points.begin(), points.begin() + kept};
}

const engine::Sprite& glyph_for(const engine::Atlas& atlas, char32_t character) {
  const auto name = [](char32_t of) { return std::format("glyph.{:x}", std::uint32_t{of}); };
  const engine::Sprite* own = atlas.find(name(character == U'\t' ? U' ' : character));
  return own ? *own : sprite_named(atlas, name(replacement));
}

Letter plain_letter(const engine::Atlas& atlas, char32_t character) {
  const engine::Sprite& glyph = glyph_for(atlas, character);
  return {character, {&glyph}, advance_of(glyph)};
}

Letter button_letter(const engine::Atlas& atlas, std::string_view label) {
  Letter button{.advance = 2 * button_padding};
  for (const char32_t character : decoded(label)) {
    button.advance += advance_of(*button.glyphs.emplace_back(&glyph_for(atlas, character)));
  }
  return button;
}

std::vector<Letter> letters_of(const engine::Atlas& atlas, const ButtonLabels& labels,
                               std::string_view text) {
  using Named = std::pair<std::u32string_view, std::string_view>;
  const std::array<Named, 8> buttons{{{U"{move}", labels.move},
                                      {U"{use}", labels.use},
                                      {U"{sword}", labels.sword},
                                      {U"{sling}", labels.sling},
                                      {U"{journal}", labels.journal},
                                      {U"{map}", labels.map},
                                      {U"{rewind}", labels.rewind},
                                      {U"{menu}", labels.menu}}};
  const std::u32string characters = decoded(text);
  std::vector<Letter> letters;
  for (std::u32string_view rest = characters; !rest.empty();) {
    const auto named =
        std::ranges::find_if(buttons, [&](const Named& b) { return rest.starts_with(b.first); });
    const bool is_button = named != buttons.end();
    letters.push_back(is_button ? button_letter(atlas, named->second)
                                : plain_letter(atlas, rest[0]));
    rest.remove_prefix(is_button ? named->first.size() : 1);
  }
  return letters;
}

/// How many letters fit before a newline, and at least one.
std::size_t fitting(Line letters, std::int32_t width) {
  std::size_t count = 0;
  for (std::int32_t used = -letter_gap; count < letters.size(); ++count) {
    used += letters[count].advance;
    if (letters[count].character == U'\n' || (used > width && count > 0)) break;
  }
  return count;
}

bool is_gap(const Letter& letter) { return letter.character == U' ' || letter.character == U'\n'; }

/// Takes one line, and the gap after it, off the front of `rest`.
Line take_line(Line& rest, std::int32_t width) {
  const std::size_t fit = fitting(rest, width);
  std::size_t end = fit;
  while (end > 0 && end < rest.size() && !is_gap(rest[end])) --end;
  if (end == 0) end = fit;
  const Line line = rest.first(end);
  rest = rest.subspan(end < rest.size() && is_gap(rest[end]) ? end + 1 : end);
  return line;
}

std::int32_t width_of(Line line) {
  std::int32_t width = 0;
  for (const Letter& letter : line) width += letter.advance;
  return std::max(0, width - letter_gap);
}

void set_line(Line line, engine::Point place, Text& text) {
  for (const Letter& letter : line) {
    engine::Point pen = place;
    if (letter.is_button()) {
      text.buttons.push_back(
          {{pen.x, pen.y - button_rise, letter.advance - letter_gap, button_height},
           text.glyphs.size()});
      pen.x += button_padding;
    }
    for (const engine::Sprite* glyph : letter.glyphs) {
      text.glyphs.push_back({glyph, pen, letter.is_button()});
      pen.x += advance_of(*glyph);
    }
    place.x += letter.advance;
  }
}

}  // namespace

Text typeset(const engine::Atlas& atlas, const ButtonLabels& labels, std::string_view text,
             TextRoom room) {
  const std::vector<Letter> letters = letters_of(atlas, labels, text);
  std::vector<Line> lines;
  std::vector<Letter> cut_short;
  for (Line rest = letters; !rest.empty() && std::ssize(lines) < room.lines;) {
    const Line whole = rest;
    lines.push_back(take_line(rest, room.width));
    if (std::ssize(lines) == room.lines && !rest.empty()) {
      const Letter ellipsis = plain_letter(atlas, U'\u2026');
      const Line kept = whole.first(fitting(whole, room.width - ellipsis.advance));
      cut_short.assign(kept.begin(), kept.end());
      cut_short.push_back(ellipsis);
      lines.back() = cut_short;
    }
  }

  Text set;
  for (const Line line : lines) set.size.w = std::max(set.size.w, width_of(line));
  std::int32_t y = 0;
  for (const Line line : lines) {
    set_line(line, {room.centred ? (set.size.w - width_of(line)) / 2 : 0, y}, set);
    set.size.h = y + cap_height;
    y += line_height;
  }
  return set;
}

}  // namespace game
