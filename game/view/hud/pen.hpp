#pragma once

#include <limits>
#include <string_view>

#include "engine/draw_list.hpp"
#include "game/view/hud/text.hpp"

namespace game {

/// Draws the interface's text, panels and marks onto a frame's overlay.
class Pen {
 public:
  Pen(const engine::Atlas& atlas, const ButtonLabels& labels, engine::DrawList& frame)
      : atlas_(atlas), labels_(labels), frame_(frame) {}

  engine::Rect screen() const { return engine::Rect::at({}, frame_.size); }
  const engine::Atlas& atlas() const { return atlas_; }

  /// A pen whose every stroke is fainter.
  Pen faded(std::uint8_t alpha) const;

  Text set(std::string_view text, TextRoom room = {}) const;

  /// Draws no more than the first `glyphs`.
  void write(const Text& text, engine::Point place, engine::Color color,
             std::size_t glyphs = std::numeric_limits<std::size_t>::max()) const;
  /// With a dark rim, to be read against the world.
  void write_outlined(const Text& text, engine::Point place, engine::Color color) const;
  /// Writes on a dark pill whose top edge has its middle at `top`, kept inside the screen.
  void caption(const Text& text, engine::Point top, engine::Color color) const;

  void panel(std::string_view sprite, engine::Rect area) const;
  void mark(std::string_view sprite, engine::Point place, std::size_t frame = 0,
            engine::Color tint = engine::white) const;
  void fill(engine::Rect area, engine::Color color) const;
  void add(engine::Quad quad) const;

 private:
  void add_glyph(const Text::Glyph& glyph, engine::Point place, engine::Color color) const;

  const engine::Atlas& atlas_;
  const ButtonLabels& labels_;
  engine::DrawList& frame_;
  engine::Color tint_ = engine::white;
};

/// A rectangle of this size in the middle of `area`.
constexpr engine::Rect centred_in(engine::Rect area, engine::Size size) {
  return engine::Rect::at(area.centre() - engine::Point{size.w / 2, size.h / 2}, size);
}

}  // namespace game
