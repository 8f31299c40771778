#include <algorithm>

#include "game/rules/journal.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/motion.hpp"

namespace game {
namespace {

constexpr std::int32_t ending_width = 176;
constexpr std::int32_t ending_fade_ticks = 40;
constexpr std::int32_t keepsake_pitch = 20;
constexpr std::int32_t most_keepsakes_shown = 9;

/// Those that were never found are silhouettes.
void draw_keepsakes(const Pen& pen, const World& world, engine::Point middle) {
  std::vector<std::pair<save::Id, bool>> keepsakes;
  for (const auto& [id, item] : world.content.items) {
    if (item.kind != ItemKind::keepsake || std::ssize(keepsakes) == most_keepsakes_shown) continue;
    keepsakes.emplace_back(item.sprite, world.state.items.get(id).found.times > 0);
  }
  engine::Point place{
      middle.x - keepsake_pitch * (static_cast<std::int32_t>(keepsakes.size()) - 1) / 2, middle.y};
  for (const auto& [sprite, found] : keepsakes) {
    const auto time = static_cast<std::uint64_t>(world.state.clock.tick + place.x);
    pen.mark(sprite.name(), place + engine::Point{0, sway(time, 140, 2)}, 0,
             found ? engine::white : colors::ink.with_alpha(150));
    place.x += keepsake_pitch;
  }
}

}  // namespace

void draw_ending(const Pen& pen, const World& world) {
  const engine::Rect screen = pen.screen();
  const Reading& reading = world.state.reading;
  const auto arrival = static_cast<std::uint8_t>(
      255 * std::clamp(reading.ticks, 0, ending_fade_ticks) / ending_fade_ticks);
  const engine::Point middle{screen.w / 3, screen.h * 2 / 5};

  const Text text = pen.set(ending_text(world.content, world.state), {ending_width, 8, true});
  pen.faded(arrival).write_outlined(text, middle - engine::Point{text.size.w / 2, text.size.h / 2},
                                    colors::cream);
  draw_keepsakes(pen, world, {middle.x, screen.h - 38});
  const Text onward = pen.set("{use} Continue");
  pen.faded(arrival).write_outlined(onward, {middle.x - onward.size.w / 2, screen.h - 17},
                                    colors::mist);
  if (reading.line == 0) pen.faded(255 - arrival).fill(screen, colors::cream);
}

}  // namespace game
