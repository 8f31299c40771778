#include "game/view/world/daylight.hpp"

#include <algorithm>
#include <array>

namespace game {
namespace {

struct Sky {
  std::int32_t minute = 0;
  engine::Color color;
};

constexpr auto moonlight = engine::Color::rgb(0x5462a4);
constexpr auto night_haze = engine::Color::rgb(0x04081c);
constexpr int halo_strength = 34;
constexpr int night_indoors = 56;

constexpr std::array<Sky, 9> skies{{
    {0, moonlight},
    {dawn_minute - 60, moonlight},
    {dawn_minute + 20, engine::Color::rgb(0xe0b0b8)},
    {morning_minute - 30, engine::white},
    {dusk_minute - 180, engine::white},
    {dusk_minute - 70, engine::Color::rgb(0xffcc9c)},
    {dusk_minute - 10, engine::Color::rgb(0xac88ac)},
    {dusk_minute + 50, moonlight},
    {minutes_per_day, moonlight},
}};

engine::Color sky_light(const Clock& clock) {
  const std::int32_t minute = std::clamp(clock.minute(), 0, minutes_per_day - 1);
  const auto next = std::ranges::upper_bound(skies, minute, {}, &Sky::minute);
  const Sky& last = *(next - 1);
  return engine::mix(last.color, next->color,
                     255 * (minute - last.minute) / (next->minute - last.minute));
}

int darkness_of(engine::Color light) {
  return std::min(255, 255 * (255 - light.r) / (255 - moonlight.r));
}

}  // namespace

int darkness(const Clock& clock) { return darkness_of(sky_light(clock)); }

void light_frame(const World& world, engine::DrawList& frame) {
  const engine::Color sky = sky_light(world.state.clock);
  const engine::Color own = color_property(world.level.map.properties, "ambient", engine::white);
  frame.ambient = world.level.outdoors ? sky * engine::mix(own, engine::white, darkness_of(sky))
                                       : own * engine::mix(engine::white, sky, night_indoors);

  // Multiplying alone can only bring back the day's colours, so night and lamplight are added too.
  const int gloom = darkness_of(frame.ambient);
  if (gloom == 0) return;
  frame.overlay.push_back(engine::filled(engine::Rect::at({}, frame.size),
                                         engine::mix(engine::black, night_haze, gloom),
                                         engine::Blend::add));
  for (engine::Quad halo : frame.lights) {
    halo.style.blend = engine::Blend::add;
    halo.style.tint.a = engine::scale_channel(halo.style.tint.a, gloom * halo_strength / 255);
    frame.overlay.push_back(halo);
  }
}

engine::Color color_property(const engine::Properties& properties, std::string_view name,
                             engine::Color otherwise) {
  const auto found = properties.find(name);
  if (found == properties.end()) return otherwise;
  return engine::parse_color(found->second).value_or(otherwise).with_alpha(255);
}

}  // namespace game
