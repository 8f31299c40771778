#include "game/wilds/generator.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "engine/scramble.hpp"
#include "game/wilds/chart.hpp"
#include "game/wilds/zones.hpp"
#include "tests/support/temp_folder.hpp"

namespace game::wilds {
namespace {

using engine::Point;

constexpr Climate temperate{
    .size = 4096, .sea_level = 25, .mountains = 12, .forests = 45, .deserts = 12, .ice = 10};

void for_each_place(engine::Rect area, const auto& visit, std::int32_t step = 1) {
  for (std::int32_t y = area.y; y < area.bottom(); y += step) {
    for (std::int32_t x = area.x; x < area.right(); x += step) visit(Point{x, y});
  }
}

engine::Rect around(Point centre, std::int32_t radius) {
  return engine::Rect::at(centre, {1, 1}).grown(radius);
}

bool is_open(Ground ground) { return !ground.is_solid() && !ground.is_water(); }

bool can_walk_to_the_goal(const Recipe& recipe) {
  const Generator land(recipe);
  std::set<Point> seen{recipe.entrance};
  for (std::vector<Point> waiting{recipe.entrance}; !waiting.empty();) {
    const Point place = waiting.back();
    waiting.pop_back();
    if (place == recipe.goal) return true;
    const std::int32_t towards = recipe.goal.y > place.y ? 1 : -1;
    for (const Point step : {Point{-1, 0}, Point{0, -towards}, Point{0, towards}, Point{1, 0}}) {
      const Point next = place + step;
      if (next.x <= recipe.goal.x && land.at(next).terrain == Terrain::trail &&
          is_open(land.at(next)) && seen.insert(next).second) {
        waiting.push_back(next);
      }
    }
  }
  return false;
}

/// If this fails, every saved world has changed under its player's feet.
TEST(Wilds, TheGeneratorsOutputIsPinned) {
  const Recipe recipe = make_recipe("Emberwick", temperate);
  const Generator land(recipe);
  std::uint64_t digest = 0;
  const auto add = [&](Point place) {
    const Ground ground = land.at(place);
    digest =
        engine::scramble(digest, static_cast<unsigned>(ground.terrain) << 16 |
                                     static_cast<unsigned>(ground.feature) << 8 | ground.variety);
  };
  for_each_place(around(recipe.entrance, 100), add);
  for_each_place({-20, -20, 4200, 4200}, add, 37);
  EXPECT_EQ(std::tie(recipe.entrance.x, recipe.entrance.y, recipe.goal.x, recipe.goal.y),
            std::tuple(2181, 1874, 2227, 1872));
  EXPECT_EQ(digest, 15097180517150307947U);
}

TEST(Wilds, TheTrailJoinsTwoOpenClearingsForEveryNameAndClimate) {
  engine::Problems problems;
  std::vector<Model> models =
      load_models(std::array{engine::ContentFolder(KEEPSAKE_SOURCE_DIR "/assets")}, problems);
  ASSERT_EQ(problems, engine::Problems{});
  ASSERT_GE(models.size(), 3);
  models.push_back({.name = "all sea", .climate = {.sea_level = 100}});
  models.push_back({.name = "all peaks", .climate = {.mountains = 100}});
  models.push_back({.name = "all trees", .climate = {.size = largest_world, .forests = 100}});
  for (const Model& model : models) {
    for (int number = 0; number < 100; ++number) {
      const Recipe recipe =
          make_recipe(number == 0 ? "" : "名前 " + std::to_string(number), model.climate);
      ASSERT_TRUE(is_valid(recipe) && can_walk_to_the_goal(recipe))
          << model.name << ' ' << recipe.name;
      const Generator land(recipe);
      for (const Point end : {recipe.entrance, recipe.goal}) {
        for_each_place(around(end, Generator::clearing_radius), [&](Point place) {
          ASSERT_TRUE(is_open(land.at(place))) << model.name << ' ' << recipe.name;
        });
      }
    }
  }
}

TEST(Wilds, AWorldHasTheSharesThatItsClimateAsksFor) {
  Climate climate = temperate;
  climate.size = largest_world;
  const Generator land(make_recipe("shares", climate));
  std::map<Terrain, double> seen;
  double all = 0;
  for_each_place(
      engine::Rect{0, 0, climate.size, climate.size}.grown(-50),
      [&](Point place) {
        ++seen[land.natural_terrain(place)];
        ++all;
      },
      101);
  const double dry = all - seen[Terrain::sea];
  const double low = dry - seen[Terrain::mountain] - seen[Terrain::highland];
  EXPECT_NEAR(100 * seen[Terrain::sea] / all, climate.sea_level, 2);
  EXPECT_NEAR(100 * seen[Terrain::mountain] / dry, climate.mountains, 2);
  EXPECT_NEAR(100 * seen[Terrain::desert] / low, climate.deserts, 2);
  EXPECT_NEAR(100 * seen[Terrain::ice] / low, climate.ice, 2);
  EXPECT_NEAR(100 * seen[Terrain::forest] / (seen[Terrain::forest] + seen[Terrain::grass]),
              climate.forests, 2);
}

TEST(Wilds, ZonesGiveWhatTheGeneratorDoesAndHoldThreeByThree) {
  const Recipe recipe = make_recipe("zones", temperate);
  const Generator land(recipe);
  const auto zones = std::make_unique<Zones>();
  const auto look = [&](const Generator& at, Point corner) {
    const std::size_t before = zones->generated();
    for_each_place(engine::Rect::at(corner * zone_side, {3 * zone_side, 3 * zone_side}),
                   [&](Point place) { ASSERT_EQ(zones->at(at, place), at.at(place)); });
    return (zones->generated() - before) / (zone_side * zone_side);
  };
  EXPECT_EQ(look(land, {60, 60}), 9);
  EXPECT_EQ(look(land, {60, 60}), 0);
  EXPECT_EQ(look(land, {61, 60}), 3);
  EXPECT_EQ(look(Generator(make_recipe("other", temperate)), {61, 60}), 9);
  EXPECT_EQ(look(land, {-1, -1}), 9);
}

TEST(Wilds, OnlyTreesAndRocksAreClearedAndOnlyOnce) {
  const Recipe recipe = make_recipe("axe", temperate);
  const Generator land(recipe);
  Cleared cleared;
  std::set<Feature> left;
  for_each_place(around(recipe.entrance, 40), [&](Point place) {
    const Ground before = ground_at(land, cleared, place);
    ASSERT_EQ(before, land.at(place));
    ASSERT_EQ(clear(land, cleared, place), before.can_be_cleared());
    ASSERT_FALSE(clear(land, cleared, place));
    if (before.can_be_cleared()) left.insert(ground_at(land, cleared, place).feature);
  });
  EXPECT_THAT(left, ::testing::ElementsAre(Feature::stump, Feature::rubble));
}

TEST(Wilds, ExploringAWholeWorldTakesAFewSmallRecords) {
  Explored explored;
  explore(explored, {1024, 1024});
  EXPECT_TRUE(is_explored(explored, {1014, 1018}));
  EXPECT_FALSE(is_explored(explored, {1024, 1060}));
  for_each_place({12, 8, 1000, 1009}, [&](Point place) { explore(explored, place); }, 16);
  EXPECT_LE(explored.size(), 5 * 5);
}

TEST(Wilds, TheChartShowsOnlyWhatWasExplored) {
  const Recipe recipe = make_recipe("chart", temperate);
  const Chart chart{recipe.entrance, {11, 20, 201, 100}};
  Explored explored;
  for (const Point place : {recipe.entrance, recipe.goal}) explore(explored, place);
  engine::Quads quads;
  chart.draw(Generator(recipe), explored, quads);
  for_each_place(
      around(recipe.entrance, 60),
      [&](Point place) {
        const Point dot = chart.to_view(place);
        const auto covering =
            std::count_if(quads.begin(), quads.end(),
                          [&](const engine::Quad& quad) { return quad.target.contains(dot); });
        ASSERT_EQ(covering, chart.target.contains(dot) && is_explored(explored, place) ? 1 : 0);
      },
      3);
}

TEST(Wilds, AModsModelReplacesTheGamesInItsPlace) {
  const support::TempFolder mod;
  const auto file = mod.write("worlds/a.toml",
                              "[world.heartland]\ntitle = 'Dunes'\nsize = 512\nsea_level = 0\n"
                              "mountains = 0\nforests = 0\ndeserts = 90\nice = 20\n");
  engine::Problems problems;
  const auto models = load_models(std::array{engine::ContentFolder(KEEPSAKE_SOURCE_DIR "/assets"),
                                             engine::ContentFolder(mod.path())},
                                  problems);
  EXPECT_EQ(models.front().title, "Dunes");
  EXPECT_THAT(problems, ::testing::ElementsAre(engine::Problem{
                            file, 8, "'deserts' and 'ice' add up to more than 100"}));
}

}  // namespace
}  // namespace game::wilds
