// A frame here is one tick and the making of its draw list. Painting is left out, and so is setting
// off the explosions, for ours and for the peers alike.

#include <random>

#include "engine/file.hpp"
#include "game/effects/effect_drawing.hpp"
#include "tools/bench/game/stepped_particles.hpp"
#include "tools/bench/harness.hpp"

namespace bench {
namespace {

namespace effects = game::effects;

constexpr engine::Rect effects_camera{32'000, 32'000, 320, 180};
constexpr std::int32_t effects_world_side = 4096 * 16;
constexpr std::size_t explosions_in_view = 100;
/// Every particle is still in the air after this many.
constexpr std::int64_t ticks_measured = 30;

constexpr std::string_view bench_emitters = R"(
[emitter.explosion]
count = 64
life = [0.6, 1.0]
speed = [15, 90]
drag = 3
height = 6
rise = [50, 80]
gravity = 160
size = 2
colors = ["#ffffff", "#ffe070", "#f08030", "#b03838"]

[emitter.fire]
count = 16
duration = 600
rise = [10, 20]
)";

effects::EmitterKinds load_bench_kinds(const Settings& settings) {
  std::filesystem::create_directory(settings.scratch / "emitters");
  engine::Problems problems;
  if (auto failure = engine::write_file(settings.scratch / "emitters/bench.toml", bench_emitters)) {
    problems.push_back(*failure);
  }
  auto kinds =
      effects::load_emitter_kinds(std::array{engine::ContentFolder(settings.scratch)}, problems);
  if (!problems.empty()) throw std::runtime_error(engine::describe(problems.front()));
  return kinds;
}

/// Random places well inside the view, or else anywhere from which nothing can reach it.
std::vector<engine::Point> scatter_places(std::size_t count, bool in_view, engine::Rect reach) {
  const engine::Rect area = in_view ? effects_camera.grown(-50)
                                    : engine::Rect{0, 0, effects_world_side, effects_world_side};
  std::minstd_rand random(count);
  std::vector<engine::Point> places;
  while (places.size() < count) {
    const engine::Point place{std::uniform_int_distribution(area.x, area.right())(random),
                              std::uniform_int_distribution(area.y, area.bottom())(random)};
    if (in_view || !engine::catchment(reach, effects_camera).contains(place))
      places.push_back(place);
  }
  return places;
}

struct EffectScene {
  const effects::EmitterKinds& kinds;
  effects::Emitters emitters;
  save::Id level{"wilds"};
  engine::Atlas atlas;
  engine::DrawList list;

  void start(std::string_view kind, const std::vector<engine::Point>& places) {
    for (const engine::Point place : places)
      effects::emit(emitters, kinds, save::Id(kind), level, place, 0);
  }

  double frame(std::int64_t tick) {
    return microseconds([&] {
      effects::expire(emitters, kinds, tick);
      list.world.clear();
      effects::EffectDrawing(kinds, atlas, {effects_camera, tick}, list).draw(emitters, level);
      keep(list);
    });
  }
};

void emitters_offscreen(const Settings& settings, const Report& report) {
  const effects::EmitterKinds kinds = load_bench_kinds(settings);
  const std::size_t offscreen = settings.quick ? 10'000 : 1'000'000;
  EffectScene crowded{kinds};
  EffectScene alone{kinds};
  for (EffectScene* scene : {&crowded, &alone}) {
    scene->start("explosion", scatter_places(explosions_in_view, true, kinds.reach));
  }
  crowded.start("fire", scatter_places(offscreen, false, kinds.reach));
  Row row{.name = "emitters_offscreen", .entries = offscreen, .unit = "us"};
  for (std::int64_t frame = 0; frame < ticks_measured * (settings.quick ? 1 : 100); ++frame) {
    row.ours.push_back(crowded.frame(frame % ticks_measured));
    row.peers["none"].push_back(alone.frame(frame % ticks_measured));
  }
  if (crowded.list != alone.list) throw std::logic_error("emitters out of view changed the frame");
  report(row);
}

Row race_particles(const effects::EmitterKinds& kinds, std::size_t in_view, std::size_t all,
                   int rounds) {
  std::vector<engine::Point> places = scatter_places(in_view, true, kinds.reach);
  for (const engine::Point place : scatter_places(all - in_view, false, kinds.reach))
    places.push_back(place);
  EffectScene scene{kinds};
  scene.start("explosion", places);

  Row row{
      .name = in_view == all ? "particles_all_in_view" : "particles", .entries = all, .unit = "us"};
  engine::Quads quads;
  for (int round = 0; round < rounds; ++round) {
    for (std::int64_t tick = 0; tick < ticks_measured; ++tick)
      row.ours.push_back(scene.frame(tick));
    SteppedParticles stepped(kinds.find(save::Id("explosion"))->particles);
    for (const engine::Point place : places) stepped.explode(place);
    for (std::int64_t tick = 0; tick < ticks_measured; ++tick) {
      row.peers["stepped"].push_back(microseconds([&] {
        stepped.step();
        quads.clear();
        stepped.draw(effects_camera, quads);
        keep(quads);
      }));
    }
  }
  return row;
}

void particles(const Settings& settings, const Report& report) {
  const effects::EmitterKinds kinds = load_bench_kinds(settings);
  const std::size_t all = settings.quick ? 500 : 10'000;
  report(race_particles(kinds, all / 100, all, settings.quick ? 1 : 20));
  report(race_particles(kinds, all, all, settings.quick ? 1 : 3));
}

const Case emitters_offscreen_case("emitters_offscreen", emitters_offscreen);
const Case particles_case("particles", particles);

}  // namespace
}  // namespace bench
