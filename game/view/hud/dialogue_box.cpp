#include <algorithm>

#include "game/rules/dialogue.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/motion.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Rect;

constexpr engine::Size least_box{272, 52};
constexpr std::int32_t box_margin = 5;
constexpr Point box_padding{10, 10};
constexpr std::int32_t portrait_side = 38;
constexpr std::int32_t most_speech_lines = 7;
constexpr std::int32_t most_answers_shown = 4;
constexpr std::int32_t plaque_height = 16;

void draw_speaker(const Pen& pen, std::string_view speaker, Rect box) {
  const Text name = pen.set(speaker, {.width = box.w / 3, .lines = 1});
  const Rect plaque{box.x + 8, box.y - plaque_height + 5, name.size.w + 12, plaque_height - 1};
  pen.panel("panel.paper", plaque);
  pen.write(name, plaque.corner() + Point{6, 4}, colors::sepia);
}

/// Beside the box, on whichever side faces the middle of the screen.
void draw_answers(const Pen& pen, const Speech& speech, Rect box, std::uint64_t ticks) {
  const auto count = static_cast<std::int32_t>(speech.answers.size());
  const std::int32_t shown = std::min(count, most_answers_shown);
  const std::int32_t first = std::clamp(speech.selected - shown / 2, 0, count - shown);
  std::vector<Text> answers;
  std::int32_t width = 0;
  for (const std::string_view answer : speech.answers) {
    width = std::max(
        width, answers.emplace_back(pen.set(answer, {.width = box.w - 30, .lines = 1})).size.w);
  }
  const engine::Size size{width + 28, shown * line_height + 12};
  const bool above = box.centre().y > pen.screen().centre().y;
  const Rect menu =
      Rect::at({box.right() - size.w, above ? box.y - size.h - 1 : box.bottom() + 1}, size);
  pen.panel("panel.dark", menu);
  for (std::int32_t row = 0; row < shown; ++row) {
    const Point place = menu.corner() + Point{18, 8 + row * line_height};
    const bool chosen = first + row == speech.selected;
    pen.write(answers[first + row], place, chosen ? colors::gold : colors::mist);
    if (chosen) pen.mark("ui.pointer", place + Point{sway(ticks, 40, 1) - 7, 3});
  }
}

}  // namespace

void draw_dialogue(const Pen& pen, const Diorama& diorama) {
  const std::optional<Speech> speech = current_speech(diorama.world);
  if (!speech) return;
  const engine::Sprite* portrait =
      pen.atlas().find(std::string(speech->sprite.name()) + ".portrait");
  const std::int32_t indent = box_padding.x + (portrait ? portrait_side + 4 : 0);
  const Text text =
      pen.set(speech->text, {least_box.w - indent - box_padding.x, most_speech_lines});

  // The box keeps out of the way of the two who are talking.
  const Rect screen = pen.screen();
  const std::int32_t height = std::max(least_box.h, text.size.h + 2 * box_padding.y + 1);
  const std::int32_t low = screen.h - height - box_margin;
  const bool in_the_way =
      diorama.to_view(to_pixels(diorama.player_position())).y > low - tile_pixels;
  const Rect box{(screen.w - least_box.w) / 2, in_the_way ? plaque_height + line_height : low,
                 least_box.w, height};

  pen.panel("panel.dark", box);
  if (portrait) {
    const Rect frame{box.x + 7, box.y + 7, portrait_side, portrait_side};
    pen.panel("panel.inset", frame);
    pen.add({portrait->frames[0], frame.grown(-3), {}});
  }
  if (!speech->speaker.empty()) draw_speaker(pen, speech->speaker, box);
  pen.write(text, box.corner() + Point{indent, box_padding.y}, colors::cream,
            text.glyphs.size() * speech->revealed / std::max<std::size_t>(speech->text.size(), 1));

  if (!speech->answers.empty()) {
    draw_answers(pen, *speech, box, diorama.ticks());
  } else if (speech->revealed >= speech->text.size()) {
    const Text key = pen.set("{use}");
    const Point place{box.right() - 20 - key.size.w, box.bottom() - 7};
    pen.write(key, place, colors::cream);
    pen.mark("ui.more", {box.right() - 14, place.y + 4 + sway(diorama.ticks(), 40, 1)});
  }
}

}  // namespace game
