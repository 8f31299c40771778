#include <algorithm>
#include <span>

#include "game/rules/album.hpp"
#include "game/rules/journal.hpp"
#include "game/view/colors.hpp"
#include "game/view/hud/screens.hpp"
#include "game/view/motion.hpp"
#include "game/view/seascape.hpp"

namespace game {
namespace {

constexpr std::int32_t ending_width = 176;
constexpr std::int32_t ending_fade_ticks = 40;
constexpr std::int32_t keepsake_pitch = 20;
constexpr std::int32_t most_keepsakes_shown = 9;
constexpr std::int32_t picture_ticks = 130;
constexpr std::int32_t picture_border = 5;
constexpr std::int32_t picture_text_height = 44;
constexpr auto old_paper = engine::Color::rgb(0xffe4b8);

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

std::uint8_t arrival_of(const Reading& reading) {
  return static_cast<std::uint8_t>(255 * std::clamp(reading.ticks, 0, ending_fade_ticks) /
                                   ending_fade_ticks);
}

/// The first and last pages have the sea behind them, and those between share the album out.
std::span<const Memory> pictures_for(const World& world, std::span<const Memory> memories) {
  const std::size_t pages = std::max<std::size_t>(world.content.premise.ending.size(), 2) - 2;
  const auto page = static_cast<std::size_t>(world.state.reading.line);
  if (page == 0 || page > pages) return {};
  const std::size_t first = (page - 1) * memories.size() / pages;
  return memories.subspan(first, page * memories.size() / pages - first);
}

void draw_over_the_sea(const Pen& pen, const World& world) {
  const engine::Rect screen = pen.screen();
  const std::uint8_t arrival = arrival_of(world.state.reading);
  const engine::Point middle{screen.w / 3, screen.h * 2 / 5};

  const Text text = pen.set(narration(world.content, world.state), {ending_width, 8, true});
  pen.faded(arrival).write_outlined(text, middle - engine::Point{text.size.w / 2, text.size.h / 2},
                                    colors::cream);
  draw_keepsakes(pen, world, {middle.x, screen.h - 38});
  const Text onward = pen.set("{use} Continue");
  pen.faded(arrival).write_outlined(onward, {middle.x - onward.size.w / 2, screen.h - 17},
                                    colors::mist);
  if (world.state.reading.line == 0) pen.faded(255 - arrival).fill(screen, colors::cream);
}

/// Mounts the frame like a photograph, with the page's words written beneath.
void draw_over_a_picture(const Pen& pen, const World& world, const Memory& memory, bool alone) {
  const Reading& reading = world.state.reading;
  const engine::Rect screen = pen.screen();
  pen.add(engine::filled(screen, old_paper, engine::Blend::multiply));
  pen.caption(pen.set(caption_of(world.content, memory), {screen.w - 40, 1}),
              {screen.w / 2, picture_border + 4}, colors::gold);
  const std::uint8_t developed =
      alone ? arrival_of(reading) : fleeting(reading.ticks % picture_ticks, picture_ticks);
  pen.faded(255 - developed).fill(screen, colors::cream);

  const Text text = pen.set(narration(world.content, world.state), {screen.w - 60, 8, true});
  const std::int32_t height = std::max(picture_text_height, text.size.h + line_height);
  const engine::Rect margin{0, screen.h - height, screen.w, height};
  for (const engine::Rect edge : {margin,
                                  {0, 0, screen.w, picture_border},
                                  {0, 0, picture_border, screen.h},
                                  {screen.w - picture_border, 0, picture_border, screen.h}}) {
    pen.fill(edge, colors::cream);
  }
  const Pen arriving = pen.faded(arrival_of(reading));
  arriving.write(text, centred_in(margin, text.size).corner(), colors::sepia);
  const Text onward = pen.set("{use}");
  arriving.write(onward, {screen.w - onward.size.w - 8, screen.h - 15}, colors::sepia);
}

}  // namespace

engine::DrawList ending_frame(const World& world, const engine::Atlas& atlas,
                              const ViewOptions& options) {
  const std::vector<Memory> memories = album(world.content, world.state);
  const std::span<const Memory> pictures = pictures_for(world, memories);
  if (pictures.empty()) {
    engine::DrawList frame =
        seascape(atlas, options.size, static_cast<std::uint64_t>(world.state.clock.tick));
    draw_over_the_sea(Pen(atlas, options.labels, frame), world);
    return frame;
  }
  const auto turn = static_cast<std::size_t>(world.state.reading.ticks / picture_ticks);
  const Memory& memory = pictures[turn % pictures.size()];
  engine::DrawList frame = view(world.content, atlas, relive(world.content, world.state, memory),
                                {.size = options.size, .hud = false, .zones = options.zones});
  draw_over_a_picture(Pen(atlas, options.labels, frame), world, memory, pictures.size() == 1);
  return frame;
}

}  // namespace game
