// The real game with its example mod, through real saves.

#include <gmock/gmock.h>

#include "game/mods/cache_archive.hpp"
#include "game/play/script.hpp"
#include "game/play/test_setup.hpp"
#include "game/rules/new_game.hpp"
#include "game/rules/saving.hpp"
#include "game/rules/step.hpp"
#include "game/saving/saved_game.hpp"
#include "game/view/view.hpp"
#include "save/saves.hpp"
#include "tests/game/play/script_rewinder.hpp"
#include "tests/support/temp_folder.hpp"

namespace game::mods {
namespace {

const LoadOptions with_example{.assets = KEEPSAKE_SOURCE_DIR "/assets",
                               .mods = KEEPSAKE_SOURCE_DIR "/assets/mods"};

Assets assets_of(const LoadOptions& options) { return std::make_shared<Loaded>(load(options)); }

save::Game<State> game_with(const Assets& assets) {
  return saved_game([assets] { return assets; });
}

void play_script(const Content& content, State& state, const std::string& lines) {
  auto script = Script::parse(content, "start now\n" + lines, "test", state.clock.tick);
  ASSERT_TRUE(script) << describe(script.error());
  while (!script->finished()) {
    step(content, state, script->next_input());
    const auto unmet = script->check(content, state);
    ASSERT_FALSE(unmet) << describe(*unmet);
  }
}

struct Reloaded {
  State state;
  save::Summary summary;
  std::uintmax_t bytes = 0;  ///< Of the largest file.
};

Reloaded through_disk(const save::Game<State>& game, const State& state) {
  const support::TempFolder folder;
  save::Saves<State> saves({.folder = folder.path()}, game);
  saves.start({"Test"}, state).value();
  saves.finish(state).get().value();
  const save::Loaded loaded = saves.load_newest().get().value();
  Reloaded result{loaded.state<State>(), *loaded.checkpoint.summary};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path())) {
    if (entry.is_regular_file()) result.bytes = std::max(result.bytes, entry.file_size());
  }
  return result;
}

/// Does the example's quest, opens its chest, and stays in the glade.
State after_the_glade(const Content& content) {
  State state = new_game(content, "Robin");
  const auto from = [&](std::string_view spot, const std::string& lines) {
    EXPECT_EQ(go_to_spot(content, state, spot), std::nullopt);
    play_script(content, state, lines);
  };
  const std::string talk = "up 20\nuse\nwait 200\nuse\nwait 5\n";
  from("from_glade", "up 30\nwait 60\nexpect level.glade");
  from("12,9", talk + "expect quest.fireflies == catch");
  for (const char* firefly : {"firefly_1", "firefly_2", "firefly_3"})
    from(firefly, "left 4\nwait 5");
  from("12,9", talk + "expect finished.fireflies");
  from("10,6", "wait 60\nup 60\nuse\nwait 120\nexpect found.heart_container");
  return state;
}

/// The same for equal content, whatever order its hash map of emitters happens to be in.
std::string bytes_of(Content content) {
  const auto emitters = std::exchange(content.emitters.by_name, {});
  return CacheWriter()(content, std::map(emitters.begin(), emitters.end())).finish();
}

TEST(CachedContent, EqualsUncachedAndPlaysAndLooksTheSame) {
  const support::TempFolder cache;
  LoadOptions options = with_example;
  options.cache = cache.path();
  const Loaded fresh = load(options);
  const Loaded cached = load(options);
  ASSERT_TRUE(!fresh.report.definitions.cached && cached.report.definitions.cached &&
              cached.report.sprites.cached);
  EXPECT_TRUE(fresh.atlas == cached.atlas);
  EXPECT_TRUE(bytes_of(fresh.content) == bytes_of(cached.content));

  // Equal bytes would not show a field that a serialize() forgets. Playing does.
  auto script = Script::read(fresh.content, KEEPSAKE_SOURCE_DIR "/tests/game/play/playthrough.txt");
  State a = new_game(fresh.content, "Robin");
  State b = new_game(cached.content, "Robin");
  ScriptRewinder past_of_a(*script);
  ScriptRewinder past_of_b(*script);
  while (!script->finished()) {
    const Input input = script->next_input();
    past_of_a.tick(fresh.content, a, input);
    past_of_b.tick(cached.content, b, input);
    if (a.clock.tick % 50 != 0) continue;
    ASSERT_TRUE(view(fresh.content, fresh.atlas, a) == view(cached.content, cached.atlas, b))
        << a.clock.tick;
  }
  EXPECT_EQ(save::state_hash(a), save::state_hash(b));
}

TEST(ARemovedMod, IsNamedAndAllThatWasItsComesBackWithIt) {
  const Assets modded = assets_of(with_example);
  const Assets plain = assets_of({.assets = with_example.assets});
  State before = after_the_glade(modded->content);
  ASSERT_EQ(apply_setting(modded->content, before, "item.firefly=2"), std::nullopt);
  effects::emit(before.emitters, modded->content.emitters, save::Id("fireflies"),
                save::Id("village"), to_pixels(new_game(plain->content, "").player.position),
                before.clock.tick);

  Reloaded without = through_disk(game_with(modded), before);
  EXPECT_THAT(missing_mods(without.summary, plain->mods), ::testing::ElementsAre("Firefly Glade"));
  EXPECT_THAT(settle(plain->content, without.state), ::testing::SizeIs(1));
  play_script(plain->content, without.state, "left 20\nright 20\nexpect level.village");

  State back = through_disk(game_with(plain), without.state).state;
  EXPECT_THAT(settle(modded->content, back), ::testing::IsEmpty());
  EXPECT_TRUE(!back.doors.empty() && back.doors == before.doors);
  EXPECT_EQ(back.pickups.size(), 4);
  State calm = back;
  calm.emitters = {};
  EXPECT_FALSE(view(modded->content, modded->atlas, back) ==
               view(modded->content, modded->atlas, calm));
  play_script(
      modded->content, back,
      "wait\nexpect item.firefly == 2\nexpect flag.glade_gate_open\nexpect finished.fireflies");
}

TEST(AddedAndReorderedMods, ChangeNothingThatThePlayerOwns) {
  const support::TempFolder mods;
  std::filesystem::copy(with_example.mods, mods.path(), std::filesystem::copy_options::recursive);
  const Assets modded = assets_of({.assets = with_example.assets, .mods = mods.path()});
  const State before = after_the_glade(modded->content);
  mods.write("early/story/a.toml", "[item.acorn]\nname = 'Acorn'\n[flag]\naaa = ''");
  for (const std::string dependencies : {"", "'firefly_glade'"}) {
    mods.write("early/mod.toml",
               "name = 'Early'\nversion = '1'\ndependencies = [" + dependencies + "]");
    const Loaded more = load({.assets = with_example.assets, .mods = mods.path()});
    ASSERT_EQ(more.folders.size(), 3);
    State state = through_disk(game_with(modded), before).state;
    EXPECT_THAT(settle(more.content, state), ::testing::IsEmpty());
    EXPECT_EQ(save::state_hash(state), save::state_hash(before));
  }
}

TEST(ASaveInTheWilds, IsWithinTwoKilobytesOfOneWithoutThemAndOutlivesItsModel) {
  const Assets modded = assets_of(with_example);
  State state = new_game(modded->content, "Robin");
  ASSERT_EQ(state.wilds.climate.size, 4096);
  State without = state;
  without.wilds = {};
  ASSERT_EQ(go_to_level(modded->content, state, "wilds"), std::nullopt);
  play_script(modded->content, state, "right 300");
  Reloaded loaded = through_disk({}, state);
  EXPECT_LT(loaded.bytes, through_disk({}, without).bytes + 2048);

  Content edited = modded->content;
  edited.worlds.front().climate.sea_level = 100;
  EXPECT_THAT(settle(edited, loaded.state), ::testing::IsEmpty());
  EXPECT_TRUE(view(edited, modded->atlas, loaded.state) ==
              view(modded->content, modded->atlas, state));
}

}  // namespace
}  // namespace game::mods
