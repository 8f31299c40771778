#include <algorithm>
#include <format>

#include "game/rules/player.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/motion.hpp"

namespace game {
namespace {

constexpr auto moonlit = engine::Color::rgb(0xa8a0f0);
constexpr auto haze = engine::Color::rgb(0x182858);
constexpr std::int32_t chill_ticks = 8;
constexpr std::int32_t streak_pitch = 47;
constexpr std::int32_t frost_rings = 5;
constexpr std::int32_t frost_ring_width = 3;
constexpr std::int32_t offer_height = 44;
constexpr std::int32_t dial_height = 16;

/// Pale lines that climb the screen, and more of them the faster time runs.
void draw_streaks(const Pen& pen, Rewinding rewinding) {
  const engine::Rect screen = pen.screen();
  const std::int32_t pitch = streak_pitch - 2 * std::min(rewinding.speed, 12);
  for (std::int32_t y = pitch - rewinding.held_ticks * 2 % pitch; y < screen.h; y += pitch) {
    pen.fill({0, y, screen.w, 1}, colors::frost.with_alpha(46));
    pen.fill({0, y + 1, screen.w, 4}, colors::frost.with_alpha(16));
  }
}

void draw_frost(const Pen& pen) {
  const engine::Rect screen = pen.screen();
  const engine::Color color = colors::frost.with_alpha(22);
  for (std::int32_t ring = 1; ring <= frost_rings; ++ring) {
    const std::int32_t depth = ring * frost_ring_width;
    pen.fill({0, 0, screen.w, depth}, color);
    pen.fill({0, screen.h - depth, screen.w, depth}, color);
    pen.fill({0, depth, depth, screen.h - 2 * depth}, color);
    pen.fill({screen.w - depth, depth, depth, screen.h - 2 * depth}, color);
  }
}

}  // namespace

void draw_rewind_offer(const Pen& pen, const State& state) {
  if (state.reading.page != Page::none) return;
  if (can_act(state.player) && state.world_clock.ticks >= state.world_clock.rewind_offered_until) {
    return;
  }
  const std::int32_t bob = sway(static_cast<std::uint64_t>(state.clock.tick), 50, 1);
  pen.caption(pen.set("Hold {rewind} to take that back"), {pen.screen().w / 2, offer_height + bob},
              colors::frost);
}

void draw_rewinding(const Pen& pen, Rewinding rewinding) {
  const Pen chilled = pen.faded(
      static_cast<std::uint8_t>(255 * std::min(rewinding.held_ticks, chill_ticks) / chill_ticks));
  chilled.add(engine::filled(pen.screen(), moonlit, engine::Blend::multiply));
  chilled.add(engine::filled(pen.screen(), haze, engine::Blend::add));
  draw_frost(chilled);
  if (rewinding.speed > 0) draw_streaks(chilled, rewinding);

  const engine::Point dial{pen.screen().w / 2, dial_height};
  const std::int32_t hand = rewinding.held_ticks * std::min(rewinding.speed, 4) / 4;
  chilled.mark("ui.dial", dial, static_cast<std::size_t>(hand));
  if (rewinding.speed == 1) return;
  const std::string words =
      rewinding.speed == 0 ? "You remember no further" : std::format("x{}", rewinding.speed);
  chilled.caption(pen.set(words), {dial.x, dial.y + dial_height - 2}, colors::frost);
}

}  // namespace game
