// The opening's pictures go by the number of the page: the lamp shines, the moth puts it out, and
// the wisps carry off the keepsakes. Any later page has the dark sea.

#include <algorithm>

#include "game/rules/journal.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/motion.hpp"
#include "game/view/seascape.hpp"
#include "game/view/sprites.hpp"

namespace game {
namespace {

using engine::Point;

constexpr std::int32_t moth_page = 1;
constexpr std::int32_t wisps_page = 2;
constexpr std::int32_t moth_flight_ticks = 120;
constexpr std::int32_t wisp_flight_ticks = 200;
constexpr std::int32_t ticks_between_wisps = 16;
constexpr std::int32_t most_wisps = 6;
constexpr std::int32_t opening_width = 200;
constexpr auto lampless = engine::Color::rgb(0x8c88b8);

Point flown(Point from, Point to, std::int32_t ticks, std::int32_t flight_ticks) {
  return from + engine::floor_div((to - from) * std::clamp(ticks, 0, flight_ticks), flight_ticks);
}

void draw_moth(const Pen& pen, const Reading& reading, Point lamp, std::uint64_t tick) {
  const std::int32_t ticks = reading.line == moth_page ? reading.ticks : moth_flight_ticks;
  const Point flutter{0, ticks < moth_flight_ticks ? sway(tick, 50, 5) : 0};
  const Point place = flown({-30, lamp.y + 50}, lamp + Point{0, 16}, ticks, moth_flight_ticks);
  pen.mark("moth.stand", place + flutter, tick / (ticks < moth_flight_ticks ? 5 : 24));
}

void draw_wisps(const Pen& pen, const World& world, Point village, std::uint64_t tick) {
  std::int32_t wisp = 0;
  for (const auto& [id, item] : world.content.items) {
    if (item.kind != ItemKind::keepsake || wisp == most_wisps) continue;
    const std::int32_t ticks = world.state.reading.ticks - wisp * ticks_between_wisps;
    const Point away{pen.screen().w + 20, village.y - 40 + 17 * wisp};
    const Point place = flown(village + Point{9 * wisp, 0}, away, ticks, wisp_flight_ticks) +
                        Point{0, sway(tick + static_cast<std::uint64_t>(23 * wisp), 70, 4)};
    const Pen rising = pen.faded(fleeting(ticks, wisp_flight_ticks));
    rising.mark(item.sprite.name(), place + Point{0, 8});
    rising.mark("wisp.stand", place, tick / 6);
    ++wisp;
  }
}

}  // namespace

engine::DrawList opening_frame(const World& world, const engine::Atlas& atlas,
                               const ViewOptions& options) {
  const Reading& reading = world.state.reading;
  const auto tick = static_cast<std::uint64_t>(world.state.clock.tick);
  const bool lit =
      reading.line < moth_page || (reading.line == moth_page && reading.ticks < moth_flight_ticks);
  engine::DrawList frame = seascape(atlas, options.size, tick, lit);
  if (!lit) frame.ambient = lampless;

  const Pen pen(atlas, options.labels, frame);
  const engine::Rect screen = pen.screen();
  const Point lamp = lamp_in_seascape(options.size);
  if (reading.line >= moth_page) draw_moth(pen, reading, lamp, tick);
  if (reading.line == wisps_page) draw_wisps(pen, world, {20, lamp.y + 56}, tick);

  const Text text = pen.set(narration(world.content, world.state), {opening_width, 8, true});
  pen.faded(fleeting(reading.ticks, opening_page_ticks))
      .write_outlined(text, {screen.w * 3 / 8 - text.size.w / 2, screen.h / 7}, colors::cream);
  pen.write_outlined(pen.set("{use} Next    {move} Skip"), {30, screen.h - 15}, colors::mist);
  return frame;
}

}  // namespace game
