#include "engine/particles.hpp"

#include <gmock/gmock.h>

namespace engine {
namespace {

ParticleKind particle_kind(const std::string& text) {
  ParticleKind kind;
  Problems problems;
  parse_toml(text, "", problems, [&](const Toml& root) { kind = read_particle_kind(root); });
  EXPECT_EQ(problems, Problems{}) << describe(problems.front());
  return kind;
}

const Atlas& ripple_atlas() {
  static const Atlas atlas{.sprites = {{"ripple", Sprite{{{0, {0, 0, 1, 1}}, {0, {1, 0, 1, 1}}}}}}};
  return atlas;
}

Quads particles_at(const ParticleKind& kind, const Emission& emission,
                   const WaterTest& is_water = {}) {
  Quads quads;
  ParticleBrush(kind, ripple_atlas()).draw(emission, {}, is_water, quads);
  return quads;
}

/// Goes right at a pixel a tick, and lands after 30.
const std::string thrown = "count = 1\nlife = 1\nangle = 0\nspeed = 60\nrise = 60\ngravity = 240\n";

TEST(Particles, FlyInAnArcAndVanishOrRestWhereTheyLand) {
  EXPECT_EQ(particles_at(particle_kind(thrown), {.age = 10}).at(0).target.corner(),
            (Point{10, -7}));
  EXPECT_TRUE(particles_at(particle_kind(thrown), {.age = 40}).empty());
  EXPECT_EQ(
      particles_at(particle_kind(thrown + "landing = 'rest'"), {.age = 40}).at(0).target.corner(),
      (Point{30, 0}));
}

TEST(Particles, SplashOnlyWhereTheyLandOnWater) {
  const ParticleKind kind = particle_kind(thrown + "landing = 'rest'\nsplash = 'ripple'");
  const auto pond = [](Point place) { return place.x > 100; };
  const auto& ripple = ripple_atlas().find("ripple")->frames;
  EXPECT_EQ(particles_at(kind, {.age = 32}, pond).at(0).source, Region{});
  EXPECT_EQ(particles_at(kind, {.place = {80, 0}, .age = 32}, pond).at(0).source, ripple[0]);
  EXPECT_EQ(particles_at(kind, {.place = {80, 0}, .age = 45}, pond).at(0).source, ripple[1]);
  EXPECT_TRUE(particles_at(kind, {.place = {80, 0}, .age = 55}, pond).empty());
}

TEST(Particles, APathTailLiesWhereTheParticleWas) {
  const Quads quads =
      particles_at(particle_kind(thrown + "tail = 'path'\ntail_time = 0.25"), {.age = 20});
  ASSERT_EQ(quads.size(), 5);
  for (const Quad& quad : quads) {
    EXPECT_EQ(quad.target,
              particles_at(particle_kind(thrown), {.age = quad.target.x}).at(0).target);
  }
  EXPECT_LT(quads.front().style.tint.a, quads.back().style.tint.a);
}

TEST(Particles, ALineTailIsOneStreak) {
  const Quads quads =
      particles_at(particle_kind("count = 1\nangle = 0\nspeed = 60\ntail = 'line'"), {.age = 20});
  ASSERT_EQ(quads.size(), 2);
  EXPECT_EQ(quads[0].target, (Rect{14, 0, 6, 1}));
}

TEST(Particles, SmokeOutlastsItsParticle) {
  EXPECT_FALSE(
      particles_at(particle_kind(thrown + "tail = 'smoke'\ntail_time = 0.5"), {.age = 45}).empty());
}

TEST(Particles, AStreamIsSteadyUntilItsEndAndAnEndlessOneForEver) {
  const ParticleKind kind = particle_kind("count = 10\nduration = 5\nlife = 0.5");
  EXPECT_EQ(particles_at(kind, {.age = 0}).size(), 1);
  EXPECT_EQ(particles_at(kind, {.age = 299}).size(), 10);
  EXPECT_EQ(particles_at(kind, {.age = 316}).size(), 5);
  EXPECT_EQ(particles_at(kind, {.age = std::int64_t{1} << 40, .endless = true}).size(), 10);
}

TEST(Particles, StayWithinTheirKindsReachAndSpan) {
  for (const char* flight :
       {"speed = [0, 200]\ndrag = 2\nrise = [0, 150]\ngravity = 300\nlanding = 'rest'",
        "speed = 90\narea = [20, 5]\nheight = 30\ngravity = -80\nduration = 1",
        "speed = [80, 10]\nangle = [-100, -80]\nrise = 40\nsplash = 'ripple'"}) {
    for (const char* tail : {"path", "line", "smoke"}) {
      const ParticleKind kind = particle_kind(
          std::string("count = 20\nlife = [0.2, 1.1]\ntail = '") + tail + "'\n" + flight);
      std::size_t drawn = 0;
      for (std::int64_t age = 0; age < kind.span; ++age) {
        for (const Quad& quad : particles_at(
                 kind, {.seed = static_cast<std::uint32_t>(age), .age = age, .fraction = 0.9F})) {
          ASSERT_TRUE(kind.reach.contains(quad.target.centre())) << flight << tail << age;
          ++drawn;
        }
      }
      EXPECT_GT(drawn, 500);
      EXPECT_TRUE(particles_at(kind, {.age = kind.span}).empty());
    }
  }
}

TEST(Particles, AKindThatFliesTooFarIsRefused) {
  Problems problems;
  parse_toml("count = 1\nlife = 10\nspeed = 2000", "", problems, read_particle_kind);
  ASSERT_EQ(problems.size(), 1);
  EXPECT_THAT(problems[0].message, ::testing::HasSubstr("further than 512 pixels"));
}

}  // namespace
}  // namespace engine
