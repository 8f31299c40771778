#include "game/view/hud/pen.hpp"

#include <algorithm>

#include "game/view/colors.hpp"
#include "game/view/sprites.hpp"
#include "game/view/tiling.hpp"

namespace game {
namespace {

constexpr engine::Size panel_corner{8, 8};
constexpr engine::Size button_corner{4, 4};
constexpr engine::Point caption_padding{5, 4};
constexpr std::uint8_t caption_alpha = 225;

}  // namespace

Pen Pen::faded(std::uint8_t alpha) const {
  Pen fainter = *this;
  fainter.tint_.a = engine::scale_channel(tint_.a, alpha);
  return fainter;
}

Text Pen::set(std::string_view text, TextRoom room) const {
  return typeset(atlas_, labels_, text, room);
}

void Pen::write(const Text& text, engine::Point place, engine::Color color,
                std::size_t glyphs) const {
  const engine::Sprite& cap = sprite_named(atlas_, labels_.controller ? "ui.button" : "ui.key");
  for (const Text::Button& button : text.buttons) {
    if (button.first_glyph >= glyphs) break;
    nine_slice(cap.frames[0], button_corner, Middle::stretched, button.area.moved(place), tint_,
               frame_.overlay);
  }
  for (std::size_t i = 0; i < std::min(glyphs, text.glyphs.size()); ++i) {
    add_glyph(text.glyphs[i], place, text.glyphs[i].on_button ? colors::ink : color);
  }
}

void Pen::write_outlined(const Text& text, engine::Point place, engine::Color color) const {
  // The rim's copies pile up, so it has to fade faster than the text.
  const engine::Color rim = colors::ink * tint_ * tint_ * tint_;
  for_each_point({-1, -1, 3, 3}, [&](engine::Point shift) {
    for (const Text::Glyph& glyph : text.glyphs) add_glyph(glyph, place + shift, rim);
  });
  write(text, place, color);
}

void Pen::caption(const Text& text, engine::Point top, engine::Color color) const {
  const engine::Size size{text.size.w + 2 * caption_padding.x,
                          text.size.h + 2 * caption_padding.y + 1};
  const engine::Point corner{std::max(0, std::min(top.x - size.w / 2, screen().w - size.w)),
                             std::max(0, std::min(top.y, screen().h - size.h))};
  faded(caption_alpha).panel("panel.glass", engine::Rect::at(corner, size));
  write(text, corner + caption_padding, color);
}

void Pen::panel(std::string_view sprite, engine::Rect area) const {
  nine_slice(sprite_named(atlas_, sprite).frames[0], panel_corner, Middle::stretched, area, tint_,
             frame_.overlay);
}

void Pen::mark(std::string_view sprite, engine::Point place, std::size_t frame,
               engine::Color tint) const {
  const engine::Sprite& picture = sprite_named(atlas_, sprite);
  add(engine::placed(frame_of(picture, frame), place - picture.origin, {.tint = tint}));
}

void Pen::fill(engine::Rect area, engine::Color color) const { add(engine::filled(area, color)); }

void Pen::add(engine::Quad quad) const {
  quad.style.tint = quad.style.tint * tint_;
  if (quad.style.tint.a > 0) frame_.overlay.push_back(quad);
}

void Pen::add_glyph(const Text::Glyph& glyph, engine::Point place, engine::Color color) const {
  add(engine::placed(*glyph.sprite, 0, place + glyph.place, {.tint = color}));
}

}  // namespace game
