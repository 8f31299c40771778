#include "game/effects/emitters.hpp"

#include <random>

#include <gmock/gmock.h>

#include "game/effects/effect_drawing.hpp"
#include "tests/support/temp_folder.hpp"

namespace game::effects {
namespace {

using engine::Point;

struct Effects : ::testing::Test {
  void start(std::string_view kind, Point place, std::int64_t tick) {
    emit(emitters, kinds, save::Id(kind), level, place, tick);
  }

  engine::DrawList frame(std::int64_t tick, engine::Rect camera = {0, 0, 320, 180}) const {
    engine::DrawList list{.size = camera.size()};
    EffectDrawing(kinds, {}, {camera, tick}, list).draw(emitters, level);
    return list;
  }

  std::size_t count() const {
    std::size_t total = 0;
    emitters.for_each([&](save::Id, const EmitterCell& cell) { total += cell.emitters.size(); });
    return total;
  }

  engine::Problems problems;
  EmitterKinds kinds = load_emitter_kinds(
      std::array{engine::ContentFolder(KEEPSAKE_SOURCE_DIR "/assets")}, problems);
  save::Id level{"village"};
  Emitters emitters;
};

engine::Quads seen_in(const engine::DrawList& list, engine::Rect window) {
  engine::Quads seen;
  for (const engine::Quads* quads : {&list.world, &list.overlay}) {
    for (engine::Quad quad : *quads) {
      quad.target = quad.target.moved(-window.corner());
      if (quad.target.overlaps(engine::Rect::at({}, window.size()))) seen.push_back(quad);
    }
  }
  return seen;
}

TEST_F(Effects, AViewShowsWhatALargerViewShowsOfIt) {
  ASSERT_EQ(problems, engine::Problems{});
  std::minstd_rand random(1);
  const auto anywhere = [&] { return static_cast<std::int32_t>(random() % 1200) - 600; };
  for (int i = 0; i < 300; ++i) start("explosion", {anywhere(), anywhere()}, i % 40);
  const engine::Rect everything{-2000, -2000, 4000, 4000};
  const engine::DrawList whole = frame(45, everything);
  for (int i = 0; i < 20; ++i) {
    const engine::Rect camera{anywhere() / 2, anywhere() / 2, 320, 180};
    const engine::DrawList part = frame(45, camera);
    EXPECT_TRUE(seen_in(part, {0, 0, 320, 180}) ==
                seen_in(whole, camera.moved(-everything.corner())));
    EXPECT_GT(part.world.size(), 0);
    EXPECT_LT(part.world.size(), whole.world.size() / 2);
  }
}

TEST_F(Effects, OtherLevelsAndFarPlacesDrawNothing) {
  start("explosion", {5000, 90}, 0);
  emit(emitters, kinds, save::Id("explosion"), save::Id("mill"), {160, 90}, 0);
  EXPECT_EQ(frame(10), frame(10'000));
  EXPECT_NE(frame(10, {4900, 0, 320, 180}), frame(10'000));
}

TEST_F(Effects, TwoEmittersAtOnePlaceAndTickDiffer) {
  start("dust", {100, 100}, 0);
  start("dust", {100, 100}, 0);
  const engine::Quads quads = frame(8).world;
  const auto half = quads.begin() + std::ssize(quads) / 2;
  EXPECT_FALSE(std::equal(quads.begin(), half, half));
}

TEST_F(Effects, FinishedEmittersLeaveNoRecordAndNoneLeavesEarly) {
  std::minstd_rand random(2);
  std::vector<std::int64_t> ends;
  for (std::int64_t tick = 0; tick < 320; ++tick) {
    if (tick < 200) {
      const char* kind = tick % 9 == 0 ? "leaves" : "dust";
      start(kind, {static_cast<std::int32_t>(random() % 2000), 90}, tick);
      ends.push_back(tick + kinds.find(save::Id(kind))->particles.span);
    }
    expire(emitters, kinds, tick);
    const auto ending_after = [&](std::int64_t time) {
      return std::count_if(ends.begin(), ends.end(), [&](std::int64_t end) { return end > time; });
    };
    constexpr int ticks_for_a_lap = 8;
    ASSERT_GE(count(), ending_after(tick));
    ASSERT_LE(count(), ending_after(tick - ticks_for_a_lap));
  }
  EXPECT_TRUE(emitters.empty());
}

TEST_F(Effects, AnEmitterOfAnUnknownKindDrawsNothingAndWaitsForItsMod) {
  start("fire", {160, 90}, 0);
  const engine::DrawList burning = frame(60);
  const EmitterKinds with_mod = std::exchange(kinds, {});
  for (std::int64_t tick = 0; tick < 60; ++tick) expire(emitters, kinds, tick);
  EXPECT_EQ(frame(60), frame(10'000));
  kinds = with_mod;
  EXPECT_EQ(frame(60), burning);
  expire(emitters, {}, 1'000'000);
  EXPECT_TRUE(emitters.empty());
}

TEST_F(Effects, ABusyPlaceStaysSmallHoweverLongTheSweepTakes) {
  for (std::int64_t tick = 0; tick < 5000; ++tick) start("dust", {10, 10}, tick);
  EXPECT_LT(count(), 100);
}

TEST_F(Effects, SceneryIsAlightFromTheFirstTick) {
  engine::DrawList list;
  EffectDrawing(kinds, {}, {{0, 0, 320, 180}, 0}, list).draw_endless(save::Id("fire"), {50, 50});
  EXPECT_GT(list.overlay.size(), 5);
  EXPECT_GT(list.world.size(), 0);
}

TEST_F(Effects, AnUnknownCompanionIsReportedWhereItIsNamed) {
  const support::TempFolder temp;
  const auto file = temp.write("emitters/a.toml", "[emitter.a]\ncount = 1\nwith = ['smok']");
  load_emitter_kinds(std::array{engine::ContentFolder(temp.path())}, problems);
  EXPECT_THAT(problems, ::testing::ElementsAre(engine::Problem{file, 3, "unknown emitter 'smok'"}));
}

}  // namespace
}  // namespace game::effects
