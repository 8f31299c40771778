#include "tests/game/mods/installation.hpp"

namespace game::mods {
namespace {

using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

using Mods = Installation;

TEST_F(Mods, LoadAfterTheirDependenciesAndOtherwiseById) {
  add_mod("a", "'c >= 1.2.0'");
  add_mod("b");
  add_mod("c");
  temp.write("mods/readme.txt", "");
  temp.write("mods/__MACOSX/a/._mod.toml", "");
  const Loaded loaded = load(options);
  EXPECT_THAT(complaints(loaded), IsEmpty());
  EXPECT_THAT(order_of(loaded), ElementsAre("assets", "b", "c", "a"));
  EXPECT_EQ(cup_name(loaded), "a");
}

TEST_F(Mods, WithAnUnmetDependencySayWhy) {
  add_mod("a", "'absent'");
  add_mod("b", "'off'");
  add_mod("c", "'good >= 1.10'");
  add_mod("d", "'e'");
  add_mod("e", "'d'");
  add_mod("f", "'a'");
  add_mod("good");
  add_mod("off");
  options.disabled = {"off"};
  const Loaded loaded = load(options);
  EXPECT_THAT(order_of(loaded), ElementsAre("assets", "good"));
  EXPECT_THAT(complaints(loaded),
              ElementsAre(ContainsRegex("a/mod.toml:3: needs 'absent', which is not installed"),
                          ContainsRegex("is turned off"), ContainsRegex("is only at version 1.2"),
                          ContainsRegex("^d: .*circle"), ContainsRegex("^e: .*circle"),
                          ContainsRegex("^f: .*could not be loaded")));
}

TEST_F(Mods, ThatAreBrokenAreLeftOutWholeWithFileAndLine) {
  for (const char* id : {"good", "manifest", "map", "sprite", "story"}) add_mod(id);
  add_mod("user", "'sprite'");
  temp.write("mods/manifest/mod.toml", "name = 'x'\nversion = 'new'");
  temp.write("mods/map/maps/cave.tmx", map_using("gone.tsx"));
  temp.write("mods/sprite/sprites/cup.png", "not a picture");
  temp.write("mods/story/story/more.toml", "[item.jug]\nnmae = 'Jug'");
  temp.write("mods/zipped/inner/mod.toml", "");
  for (const bool is_warm : {false, true}) {
    const Loaded loaded = load(options);
    EXPECT_EQ(cup_name(loaded), "good");
    EXPECT_EQ(cup_color(loaded), engine::white);
    EXPECT_EQ(loaded.report.definitions.cached && loaded.report.sprites.cached, is_warm);
    EXPECT_THAT(complaints(loaded), ElementsAre(ContainsRegex("mod.toml:2: 'new' is not a version"),
                                                ContainsRegex("cave.tmx:2: 'gone.tsx' is missing"),
                                                ContainsRegex("cup.png: is not an image"),
                                                ContainsRegex("more.toml:2: unknown key 'nmae'"),
                                                ContainsRegex("^user: .*could not be loaded"),
                                                ContainsRegex("zipped/mod.toml: is missing")));
  }
}

TEST_F(Mods, ThatMisuseAFileOfTheGamesTakeTheBlame) {
  for (const char* id : {"a", "b", "c", "d"}) add_mod(id);
  temp.write("mods/b/maps/cave.tmx", map_using("../tilesets/ground.png"));
  const Loaded loaded = load(options);
  EXPECT_THAT(loaded.problems, IsEmpty());
  EXPECT_THAT(order_of(loaded), ElementsAre("assets", "a", "c", "d"));
}

TEST_F(Mods, AreNotBlamedForTheGamesOwnMistakes) {
  add_mod("a");
  const auto file = temp.write("assets/story/bad.toml", "\n=");
  const Loaded loaded = load(options);
  EXPECT_THAT(loaded.problems, ElementsAre(::testing::Field(&engine::Problem::file, file)));
  EXPECT_THAT(complaints(loaded), IsEmpty());
}

TEST_F(Mods, ReadNothingOutsideThemselvesAndTheAssets) {
  for (const char* id : {"borrower", "folder_link", "image", "link", "manifest", "neighbour"})
    add_mod(id);
  temp.write("private/story/a.toml", "[item.cup]\nname = 'private'");
  temp.write("mods/borrower/own.tsx", tileset("../../anywhere/tilesets/ground.png"));
  temp.write("mods/borrower/maps/a.tmx", map_using("../own.tsx"));
  temp.write("mods/neighbour/maps/b.tmx", map_using("../../borrower/own.tsx"));
  temp.write("mods/image/own.tsx",
             tileset(temp.write("private/photo.png", dot(engine::black)).string()));
  temp.write("mods/image/maps/c.tmx", map_using("../own.tsx"));
  std::filesystem::create_directory_symlink(temp.path() / "private/story",
                                            options.mods / "folder_link/emitters");
  std::filesystem::create_symlink(temp.path() / "private/story/a.toml",
                                  options.mods / "link/story/a.toml");
  std::filesystem::rename(options.mods / "manifest/mod.toml", temp.path() / "private/mod.toml");
  std::filesystem::create_symlink(temp.path() / "private/mod.toml",
                                  options.mods / "manifest/mod.toml");
  for (const std::filesystem::path& cache : {temp.path() / "cache", std::filesystem::path()}) {
    options.cache = cache;
    const Loaded loaded = load(options);
    EXPECT_THAT(order_of(loaded), ElementsAre("assets", "borrower"));
    EXPECT_THAT(complaints(loaded),
                ::testing::Each(ContainsRegex("outside this folder|link to a folder")));
  }
}

TEST_F(Mods, KeepTheirIdInAFolderOfAnyNameButOnlyOneHasIt) {
  add_mod("isle");
  temp.write("mods/isle (1)/Mod.TOML",
             "\xef\xbb\xbfid = 'isle'\r\nname = 'Isle'\r\nversion = '2.0-beta'\r\n");
  EXPECT_THAT(complaints(load(options)), ElementsAre(ContainsRegex("has the id 'isle' too")));
  std::filesystem::remove_all(options.mods / "isle");
  add_mod("user", "'isle >= 2'");
  EXPECT_THAT(order_of(load(options)), ElementsAre("assets", "isle (1)", "user"));
}

}  // namespace
}  // namespace game::mods
