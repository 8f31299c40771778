#include "game/view/hud/book.hpp"

#include <algorithm>

#include "game/view/colors.hpp"

namespace game {

engine::Rect open_book(const Pen& pen, std::string_view help) {
  constexpr engine::Size largest{360, 200};
  constexpr engine::Size surround{12, 36};
  constexpr std::int32_t binding = 5;

  const engine::Rect screen = pen.screen();
  const engine::Rect cover = centred_in(screen, {std::min(largest.w, screen.w - surround.w),
                                                 std::min(largest.h, screen.h - surround.h)});
  pen.fill(screen, colors::ink.with_alpha(170));
  pen.panel("panel.book", cover);
  const Text line = pen.set(help);
  pen.write_outlined(line, {cover.right() - line.size.w - binding, cover.bottom() + binding},
                     colors::cream);
  return cover.grown(-binding);
}

}  // namespace game
