#include "game/view/view.hpp"

#include <algorithm>
#include <memory>

#include <gtest/gtest.h>

#include "engine/paint.hpp"
#include "game/play/bot.hpp"
#include "game/play/rewinder.hpp"
#include "game/play/test_setup.hpp"
#include "game/rules/album.hpp"
#include "game/rules/journal.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/player.hpp"
#include "game/rules/step.hpp"
#include "game/rules/world.hpp"
#include "game/view/sprites.hpp"
#include "game/wilds/zones.hpp"
#include "save/saves.hpp"
#include "tests/game/view/shipped.hpp"
#include "tests/support/temp_folder.hpp"

namespace game {
namespace {

class View : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(shipped().problems.empty());
    start_in("village");
  }

  void start_in(std::string_view level) {
    state = new_game(content, "Test");
    ASSERT_EQ(go_to_level(content, state, level), std::nullopt);
    state.scene.fade = 0;
  }
  void set(std::string_view setting) {
    ASSERT_EQ(apply_setting(content, state, setting), std::nullopt);
  }
  engine::DrawList frame(const ViewOptions& options = {}) const {
    return view(content, atlas, state, options);
  }
  engine::Image picture(const ViewOptions& options = {}) const {
    return engine::paint(frame(options), atlas);
  }
  /// Where in the list a sprite is first drawn, or the list's size.
  std::size_t turn_of(const engine::Quads& quads, std::string_view sprite) const {
    const auto& frames = sprite_named(atlas, sprite).frames;
    return std::ranges::find_first_of(quads, frames, {}, &engine::Quad::source) - quads.begin();
  }

  const Content& content = shipped().content;
  const engine::Atlas& atlas = shipped().atlas;
  State state;
};

bool lacks_a_sprite(const engine::DrawList& list) {
  const auto lacks = [](const engine::Quads& quads) {
    return std::ranges::any_of(quads, is_missing, &engine::Quad::source);
  };
  return lacks(list.world) || lacks(list.lights) || lacks(list.overlay);
}

TEST_F(View, HasASpriteForEverythingInEveryLevelByDayAndByNight) {
  for (const auto& [id, level] : content.levels) {
    start_in(id.name());
    for (const std::string_view time : {"time=12:00", "time=23:00"}) {
      set(time);
      EXPECT_FALSE(lacks_a_sprite(frame({.size = {1600, 1200}}))) << id.name() << ", " << time;
    }
  }
}

TEST_F(View, HasASpriteForEverythingThatTheStoryNames) {
  const auto expect = [&](save::Id sprite, const std::string& suffix) {
    const std::string name = std::string(sprite.name()) + suffix;
    EXPECT_TRUE(atlas.find(name) || atlas.find(name + ".down")) << name;
  };
  for (const auto& [id, item] : content.items) expect(item.sprite, "");
  for (const auto& [id, species] : content.species) expect(species.sprite, ".stand");
  for (const auto& [id, npc] : content.npcs) expect(npc.sprite, ".portrait");
  for (const auto& [id, level] : content.levels) {
    for (const Door& door : level.doors) expect(door.sprite, "");
    for (const Sign& sign : level.signs) {
      if (!sign.sprite.empty()) expect(sign.sprite, "");
    }
  }
}

TEST_F(View, HasASpriteForEverythingThatHappensInPlay) {
  for (const auto& [id, level] : content.levels) {
    start_in(id.name());
    for (const std::string_view gift : {"item.sword=1", "item.sling=1", "item.pebble=9"}) set(gift);
    for (int tick = 0; tick < 1500; ++tick) {
      step(content, state, bot_input(content, state, 1));
      if (tick % 10 == 0) {
        ASSERT_FALSE(lacks_a_sprite(frame())) << id.name() << ", tick " << tick;
      }
    }
  }
}

TEST_F(View, OffersARewindAndShowsItAndItsEcho) {
  const engine::DrawList calm = frame();
  EXPECT_FALSE(frame({.rewinding = {20, 2}}) == calm);
  EXPECT_FALSE(lacks_a_sprite(frame({.rewinding = {20, 2}})));
  offer_rewind(state);
  EXPECT_GT(frame().overlay.size(), calm.overlay.size() + 20);

  start_in("village");
  set("item.stopped_watch=1");
  Rewinder rewinder(state);
  for (const Button button : {Button::down, Button::rewind, Button::up}) {
    for (int tick = 0; tick < 9; ++tick) rewinder.tick(content, state, Input{}.with(button));
  }
  const engine::Quads quads = frame().world;
  EXPECT_LT(turn_of(quads, "player.walk.down"), quads.size());
}

TEST_F(View, PlaysTheOpeningByItselfUnlessThePlayerMoves) {
  begin_opening(content, state);
  State impatient = state;
  step(content, impatient, Input{}.with(Button::left));
  EXPECT_EQ(impatient.reading.page, Page::none);

  while (state.reading.page == Page::opening) {
    ASSERT_FALSE(state.clock.tick % 30 == 0 && lacks_a_sprite(frame()));
    step(content, state, {});
  }
  EXPECT_EQ(state.clock.tick, opening_page_ticks * std::ssize(content.premise.opening));
}

TEST_F(View, PlaysTheEndingOverWhereThePlayerWasEvenIfTheSaveKeptNoMemories) {
  start_in("woods");
  Outcome unheard;
  Storyteller(content, state, unheard).give(save::Id("locket"), 1);
  const Vec found_at = state.player.position;
  ASSERT_EQ(go_to_level(content, state, "lighthouse"), std::nullopt);
  state.reading = {.page = Page::ending,
                   .ticks = 60,
                   .line = static_cast<std::int32_t>(content.premise.ending.size()) - 2};
  const auto shows_the_locket = [&] {
    const engine::Quads quads = frame().world;
    return turn_of(quads, "item.locket") < quads.size();
  };
  EXPECT_EQ(album(content, state).at(0).place, (Place{save::Id("woods"), found_at}));
  EXPECT_TRUE(shows_the_locket());
  state.memories = {};
  EXPECT_EQ(tile_at(album(content, state).at(0).place.position), (TilePos{42, 7}));
  EXPECT_TRUE(shows_the_locket());
}

TEST_F(View, MarksASpriteThatIsMissing) {
  EXPECT_TRUE(lacks_a_sprite(view(content, engine::Atlas{}, state)));
}

TEST_F(View, KeepsEveryPageOnTheSmallestScreen) {
  for (const auto& [id, item] : content.items) state.items.set(id, {.count = 1});
  for (const Page page : {Page::quests, Page::items, Page::log, Page::map, Page::ending}) {
    state.reading = {.page = page, .ticks = 100, .cursor = 999};
    const engine::DrawList list = frame();
    EXPECT_FALSE(lacks_a_sprite(list));
    EXPECT_GT(list.overlay.size(), 50U);
    for (const engine::Quad& quad : list.overlay) {
      ASSERT_EQ(quad.target.clipped(engine::Rect::at({}, smallest_view)), quad.target)
          << "page " << static_cast<int>(page);
    }
  }
}

TEST_F(View, IsTheSamePixelForPixelWhenSavedAndLoadedMidExplosion) {
  State calm = state;
  effects::emit(state.emitters, content.emitters, save::Id("explosion"), state.player.level,
                to_pixels(state.player.position), state.clock.tick);
  const auto advance = [&](State& game, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) step(content, game, {});
    return engine::paint(view(content, atlas, game), atlas);
  };
  advance(state, 15);
  const support::TempFolder folder;
  {
    save::Saves<State> saves({.folder = folder.path()});
    ASSERT_TRUE(saves.start({"Mid-explosion"}, state));
    ASSERT_TRUE(saves.finish(state).get());
  }
  auto loaded = save::Saves<State>({.folder = folder.path()}).continue_or_start("Unused");
  ASSERT_TRUE(loaded);

  const engine::Image next = advance(state, 1);
  EXPECT_TRUE(advance(*loaded, 1) == next);
  EXPECT_FALSE(advance(calm, 16) == next);
}

TEST_F(View, GivesThumbnailsTheLightButNoMenuOrFade) {
  const engine::Image day = picture({.hud = false});
  state.reading.page = Page::quests;
  state.scene.fade = fade_ticks;
  EXPECT_TRUE(picture({.hud = false}) == day);
  set("time=23:00");
  EXPECT_LT(frame({.hud = false}).ambient.r, 128);
}

TEST_F(View, DrawsWhoeverIsFurtherSouthInFront) {
  const Person& person = content.levels.at(state.player.level).people.front();
  const std::string name(content.npcs.at(person.npc).sprite.name());
  const auto player_is_in_front = [&](std::int32_t south, const char* side) {
    state.scene.camera = state.player.position = person.area.centre() + Vec{0, south};
    state.player.facing = Facing::down;
    const engine::Quads quads = frame().world;
    EXPECT_LT(turn_of(quads, name + side), quads.size());
    return turn_of(quads, "player.stand.down") > turn_of(quads, name + side);
  };
  EXPECT_TRUE(player_is_in_front(tile * 3 / 4, ".stand.down"));
  EXPECT_FALSE(player_is_in_front(-tile * 3 / 4, ".stand.up"));
}

TEST_F(View, DrawsMovementPartWayBetweenTicks) {
  state.player.facing = Facing::down;
  const State before = state;
  state.player.position.x += 4 * pixel;
  const auto player_x = [&](float progress) {
    const engine::Quads quads = frame({.previous = &before, .progress = progress}).world;
    return quads.at(turn_of(quads, "player.stand.down")).target.x;
  };
  EXPECT_EQ(player_x(0.5F), player_x(0) + 2);
  EXPECT_EQ(player_x(1), player_x(0) + 4);
}

TEST_F(View, ShowsTheSameWildsWithAndWithoutTheZoneCache) {
  start_in("wilds");
  const auto zones = std::make_unique<wilds::Zones>();
  for (int stride = 0; stride < 8; ++stride) {
    state.scene.camera = state.player.position += Vec{17 * tile, 9 * tile};
    EXPECT_TRUE(frame({.zones = zones.get()}) == frame());
  }
}

}  // namespace
}  // namespace game
