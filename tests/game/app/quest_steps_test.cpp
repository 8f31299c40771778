// What the player has seen happen is kept, even where it is not safe to save.

#include <format>

#include "tests/game/app/at_the_window.hpp"

namespace game::app {
namespace {

class QuestSteps : public AtTheWindow {
 protected:
  /// Starts in a corridor that leads east over the Locket. `objects` are added to it.
  void launch_in_corridor(const std::string& objects) {
    std::string floor = "1";
    for (int tile = 1; tile < 30 * 8; ++tile) floor += ",1";
    const std::string map = std::format(
        R"(<map orientation="orthogonal" width="30" height="8" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="{}/assets/tilesets/woods.tsx"/>
<layer id="1" width="30" height="8"><data encoding="csv">{}</data></layer>
<objectgroup id="2">
<object id="1" name="start" type="spawn" x="16" y="48" width="16" height="16"/>
<object id="2" type="pickup" x="96" y="48" width="16" height="16">
<properties><property name="item" value="locket"/></properties></object>
{}</objectgroup></map>)",
        KEEPSAKE_SOURCE_DIR, floor, objects);
    launch({"--new", "Ada", "--level", home.write("corridor.tmx", map)});
  }

  void walk_east_until(const std::function<bool()>& holds) {
    set_key(key::right, true);
    wait_until(holds);
    set_key(key::right, false);
  }

  bool has_locket() { return state().items.get(save::Id("locket")).count > 0; }

  /// What a launch after a kill would find.
  State on_disk() {
    history();  // Waits for the writes that were asked for.
    return keeper().read_ahead(*keeper().current()).get()->state<State>();
  }

  static constexpr const char* slime = R"(
<object id="3" type="enemy" x="64" y="72" width="16" height="16">
<properties><property name="enemy" value="slime"/></properties></object>)";
};

TEST_F(QuestSteps, OneIsWrittenAtOnceInAFight) {
  launch_in_corridor(slime);
  walk_east_until([&] { return has_locket(); });
  ASSERT_GT(state().scene.fight_ticks, 0);
  EXPECT_EQ(save::state_hash(on_disk()), save::state_hash(state()));
}

TEST_F(QuestSteps, ANoSaveAreaHoldsOneBackUntilItIsLeft) {
  launch_in_corridor(R"(<object id="3" type="no_save" x="64" y="0" width="96" height="128"/>)");
  walk_east_until([&] { return has_locket(); });
  EXPECT_EQ(on_disk().items.get(save::Id("locket")).count, 0);
  walk_east_until([&] { return keeper().status().held_back.empty(); });
  EXPECT_EQ(on_disk().items.get(save::Id("locket")).count, 1);
}

TEST_F(QuestSteps, LatestOnTheTimelineIsThePresent) {
  launch_in_corridor(slime);
  walk_east_until([&] { return has_locket(); });
  frames(10);
  press({key::escape});
  const Tick paused_at = state().clock.tick;
  click("Timeline");
  wait_for("Latest");
  EXPECT_TRUE(shows("Not saved yet\nduring a fight"));
  set_key(key::enter, true);
  wait_until([&] { return is_in_play(); });
  EXPECT_EQ(state().clock.tick, paused_at);
  EXPECT_TRUE(has_locket());
}

}  // namespace
}  // namespace game::app
