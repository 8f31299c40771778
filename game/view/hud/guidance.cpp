#include <algorithm>
#include <format>

#include "game/rules/dialogue.hpp"
#include "game/rules/interaction.hpp"
#include "game/rules/log.hpp"
#include "game/rules/person.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/motion.hpp"
#include "game/view/sprites.hpp"

namespace game {
namespace {

using engine::Point;

constexpr std::int32_t title_ticks = 150;
constexpr std::int32_t toast_ticks = 4 * ticks_per_second;
constexpr std::size_t most_toasts = 3;
constexpr Point first_toast{4, 15};
constexpr std::int32_t toast_width = 170;
constexpr std::int32_t hint_margin = 6;
constexpr std::int32_t narrowest_hint = 120;
constexpr std::int32_t widest_hint = 280;
constexpr std::int32_t long_word = 36;
constexpr std::int32_t news_rise = 6;
constexpr std::int32_t prompt_height = 39;

/// Goes above both the thing and the player, or below them when the player faces down.
void draw_prompt(const Pen& pen, const Diorama& diorama, const Prompt& prompt) {
  const Point middle = diorama.to_view(to_pixels(prompt.area.centre()));
  const bool below = diorama.world.state.player.facing == Facing::down;
  const std::int32_t feet = diorama.to_view(to_pixels(diorama.player_position())).y;
  const std::int32_t top =
      below ? middle.y + tile_pixels / 2 : std::min(middle.y, feet) - prompt_height;
  pen.caption(pen.set(std::format("{{use}} {}", prompt.verb)), {middle.x, top}, colors::cream);
}

/// Goes at the bottom of `free`, as near the middle of the screen as it can.
void draw_hint(const Pen& pen, std::string_view hint, engine::Rect free) {
  if (hint.empty()) return;
  const std::int32_t room = std::clamp(free.w - 2 * hint_margin, narrowest_hint, widest_hint);
  // Lines of about one length, so that no word is left alone on the last.
  const std::int32_t length = pen.set(hint).size.w;
  const std::int32_t width = std::min(room, length / (length / room + 1) + long_word);
  const Text text = pen.set(hint, {.width = width, .lines = 5, .centred = true});
  const std::int32_t middle =
      std::min(pen.screen().w / 2, free.right() - hint_margin - text.size.w / 2);
  pen.caption(text, {middle, free.bottom() - text.size.h - line_height}, colors::cream);
}

void draw_level_title(const Pen& pen, const World& world) {
  if (world.state.scene.ticks_here >= title_ticks) return;
  const Pen fading = pen.faded(fleeting(world.state.scene.ticks_here, title_ticks));
  const Text title = pen.set(world.level.title, {.width = 150, .lines = 1});
  const engine::Rect plaque = centred_in({0, 4, pen.screen().w, 20}, {title.size.w + 24, 20});
  fading.panel("panel.dark", plaque);
  fading.write(title, plaque.corner() + Point{12, 6}, colors::gold);
}

/// A line written on the way into a level waits until the level's title has gone.
Tick toast_age(const State& state, const LogLine& line) {
  const Tick age = state.clock.tick - line.tick;
  const Tick here = state.scene.ticks_here;
  return age <= here + ticks_per_second ? std::min(age, here - title_ticks) : age;
}

void draw_toasts(const Pen& pen, const State& state) {
  std::int32_t y = first_toast.y;
  for (const LogLine& line : recent_log(state, most_toasts)) {
    const Tick age = toast_age(state, line);
    if (age >= toast_ticks || state.scene.ticks_here < title_ticks) break;
    const Text text = pen.set(line.text, {.width = toast_width, .lines = 3});
    const engine::Color color = line.kind == LogKind::quest  ? colors::gold
                                : line.kind == LogKind::item ? colors::mint
                                                             : colors::cream;
    pen.faded(fleeting(age, toast_ticks))
        .caption(text, {first_toast.x + 5 + text.size.w / 2, y}, color);
    y += text.size.h + 10;
  }
}

}  // namespace

void draw_news(const Pen& pen, const Diorama& diorama) {
  const World& world = diorama.world;
  const std::optional<Prompt> prompt = current_prompt(world);
  for_each_present(world, world.level.people, [&](const Person& person) {
    const Vec feet = pose_of(world, person).position;
    if ((prompt && prompt->area.contains(feet)) || !is_marked(world, person)) return;
    const std::string_view figure = world.content.npcs.at(person.npc).sprite.name();
    const Point above{0, pose_sprite(pen.atlas(), figure, "stand", "down").origin.y + news_rise};
    pen.mark("ui.news", diorama.to_view(to_pixels(feet)) - above, diorama.ticks() / 24);
  });
}

void draw_guidance(const Pen& pen, const Diorama& diorama, engine::Rect free) {
  const std::optional<Prompt> prompt = current_prompt(diorama.world);
  draw_toasts(pen, diorama.world.state);
  draw_hint(pen, current_hint(diorama.world), free);
  if (prompt) draw_prompt(pen, diorama, *prompt);
  draw_level_title(pen, diorama.world);
}

}  // namespace game
