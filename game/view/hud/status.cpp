#include <algorithm>
#include <format>

#include "game/rules/enemy.hpp"
#include "game/rules/story.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"

namespace game {
namespace {

using engine::Point;
using engine::Rect;

constexpr std::int32_t hearts_per_row = 10;
constexpr Point first_heart{9, 9};
constexpr Point heart_pitch{10, 9};
constexpr engine::Size slot_size{20, 20};
/// The application shows its saving icon in a square this big, at the bottom left.
constexpr std::int32_t saving_corner = 24;
constexpr std::int32_t boss_bar_width = 100;
constexpr std::int32_t boss_bar_height = 22;
constexpr std::int32_t minutes_shown = 10;

void draw_hearts(const Pen& pen, const State& state) {
  const Player& player = state.player;
  const std::int32_t hearts = (std::min(player.max_health, most_health) + 1) / health_per_heart;
  const bool beating = player.health <= health_per_heart && state.clock.tick % 40 < 8;
  for (std::int32_t i = 0; i < hearts; ++i) {
    const std::int32_t halves =
        std::clamp(player.health - i * health_per_heart, 0, health_per_heart);
    const Point offset{i % hearts_per_row * heart_pitch.x,
                       i / hearts_per_row * heart_pitch.y - (beating && halves > 0 ? 1 : 0)};
    pen.mark("ui.heart", first_heart + offset, static_cast<std::size_t>(halves));
  }
}

void draw_clock(const Pen& pen, const Clock& clock) {
  const std::int32_t minute = clock.minute() / minutes_shown * minutes_shown;
  const Text time =
      pen.set(std::format("{}:{:02}", minute / minutes_per_hour, minute % minutes_per_hour));
  const std::int32_t right = pen.screen().w;
  pen.mark(clock.night() ? "ui.moon" : "ui.sun", {right - 10, 9});
  pen.write_outlined(time, {right - 18 - time.size.w, 6}, colors::cream);
}

/// Draws a picture and its button, ending at `right`. Returns where the next one ends.
std::int32_t draw_slot(const Pen& pen, std::int32_t right, std::string_view sprite,
                       std::string_view button, std::string_view count = {}) {
  const Text label = pen.set(button);
  const std::int32_t width = std::max(slot_size.w, label.size.w);
  const Rect slot = centred_in({right - width, pen.screen().h - 31, width, slot_size.h}, slot_size);
  pen.faded(170).panel("panel.glass", slot);
  pen.mark(sprite, slot.centre() - Point{0, 1});
  pen.write(label, {slot.centre().x - label.size.w / 2, slot.bottom() - 1}, colors::cream);
  const Text number = pen.set(count);
  pen.write_outlined(number, {slot.right() - number.size.w, slot.y - 3}, colors::cream);
  return right - width - 3;
}

/// Returns their left edge.
std::int32_t draw_buttons(const Pen& pen, const World& world) {
  const auto carried = [&](std::string_view item) {
    return world.state.items.get(save::Id(item)).count;
  };
  std::int32_t right = draw_slot(pen, pen.screen().w - 4, "ui.journal", "{journal}");
  right = draw_slot(pen, right, "ui.map", "{map}");
  right =
      draw_slot(pen, right, carried(gear::stopped_watch) > 0 ? "item.stopped_watch" : "ui.rewind",
                "{rewind}");
  if (carried(gear::sling) > 0) {
    right = draw_slot(pen, right, "item.sling", "{sling}", std::to_string(carried(gear::pebble)));
  }
  if (carried(gear::sword) > 0) right = draw_slot(pen, right, "item.sword", "{sword}");
  return right;
}

void draw_boss(const Pen& pen, const Foe& boss, Rect free) {
  const Rect bar{std::min((pen.screen().w - boss_bar_width) / 2, free.right() - boss_bar_width - 4),
                 pen.screen().h - 9, boss_bar_width, 4};
  const Text name = pen.set(boss.species.name, {.width = bar.w, .lines = 1});
  pen.write_outlined(name, {bar.centre().x - name.size.w / 2, bar.y - line_height}, colors::cream);
  pen.fill(bar.grown(2), colors::ink);
  pen.fill(bar.grown(1), colors::sand);
  pen.fill(bar, colors::dusk);
  const std::int32_t whole = boss.species.health;
  const std::int32_t left = bar.w * std::clamp(whole - boss.self.wounds, 0, whole) / whole;
  pen.fill({bar.x, bar.y, left, bar.h}, colors::crimson);
  pen.fill({bar.x, bar.y, left, bar.h / 2}, colors::ember);
}

}  // namespace

engine::Rect draw_status(const Pen& pen, const World& world) {
  draw_hearts(pen, world.state);
  draw_clock(pen, world.state.clock);
  Rect free{saving_corner, 0, pen.screen().w - saving_corner, pen.screen().h};
  if (world.state.reading.page == Page::none) free.w = draw_buttons(pen, world) - free.x;
  for (const Enemy& enemy : world.level.enemies) {
    if (!alive(world, enemy)) continue;
    const Foe foe = foe_of(world, enemy);
    if (foe.species.behaviour != Behaviour::boss || foe.self.mood == Mood::idle) continue;
    draw_boss(pen, foe, free);
    free.h = pen.screen().h - boss_bar_height;
  }
  return free;
}

}  // namespace game
