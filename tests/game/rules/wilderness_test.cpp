#include "game/rules/wilderness.hpp"

#include <format>

#include "game/play/route.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/terrain.hpp"
#include "tests/game/rules/playtest.hpp"

namespace game {
namespace {

TEST(Wilds, AreReachedFromTheVillageAndLeadBack) {
  Playtest game;
  game.start_in("village", "43,18");
  game.play("right 30; wait 30");
  EXPECT_EQ(game.player_tile(), game.state.wilds.entrance);
  EXPECT_TRUE(wilds::is_explored(game.state.explored, game.player_tile()));
  game.play("left 40; wait 30");
  EXPECT_TRUE(game.is("level.village"));
}

TEST(Wilds, KeepTheCompassInAClearingInEveryModel) {
  Playtest game;
  for (const wilds::Model& model : game.content.worlds) {
    game.state = new_game(game.content, model.title, save::Id(model.name));
    EXPECT_EQ(game.state.wilds.climate, model.climate);
    game.start_in("wilds", "compass_chest");
    game.play("use");
    EXPECT_TRUE(game.is("item.compass")) << model.name;
    EXPECT_LT(length(game.state.player.position - area_of(game.state.wilds.goal).low), 3 * tile);
  }
}

TEST(Wilds, LetEveryLanternBeLitInTimeInEveryModel) {
  Playtest game;
  for (const wilds::Model& model : game.content.worlds) {
    game.state = new_game(game.content, model.title, save::Id(model.name));
    game.start_in("wilds");
    const auto level = find_level(game.content, game.state, game.state.player.level);
    for (const Switch& lantern : level->switches) {
      const TilePos goal = tile_at(lantern.area.centre());
      while (!game.state.switches.contains(lantern.id)) {
        ASSERT_LT(game.state.clock.tick, 3000) << model.name;
        const Route route = find_route({game.content, game.state, *level}, [&](TilePos at) {
                              return at == goal;
                            }).value();
        game.play(std::format("{} 12", spelling_of(towards(route.first_step))));
        if (route.steps == 1) game.play("use");
      }
    }
    EXPECT_TRUE(game.is("flag.trail_lit")) << model.name;
  }
}

TEST(Wilds, TreesAndRocksFallToTheAxeAndStayDown) {
  for (const bool tree : {true, false}) {
    Playtest game;
    game.start_in("wilds");
    const auto route = find_route(game.world(), [&](TilePos at) {
      return can_clear(game.world(), at) && is_tree(game.state, at) == tree &&
             ground_at(game.world(), at + TilePos{0, 1}) == Ground::floor;
    });
    ASSERT_TRUE(route);
    game.start_in("wilds", std::format("{},{}", route->goal.x, route->goal.y + 1));
    game.play("up; use; wait 20");
    EXPECT_EQ(ground_at(game.world(), route->goal), Ground::solid);
    game.set({"item.axe=1"});
    game.play("use; wait 20");
    game.reload();
    EXPECT_EQ(ground_at(game.world(), route->goal), Ground::floor);
    EXPECT_TRUE(game.is(tree ? "item.wood == 1" : "item.stone == 1"));
  }
}

}  // namespace
}  // namespace game
