#include "engine/content_folder.hpp"

#include <gmock/gmock.h>

#include "tests/support/temp_folder.hpp"

namespace engine {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct ContentFolders : ::testing::Test {
  support::TempFolder temp;
  std::filesystem::path secret = temp.write("private/secret.tsx", "");
  std::filesystem::path shared = temp.write("assets/tilesets/village.tsx", "");
  std::filesystem::path map = temp.write("mod/maps/isle.tmx", "");
  ContentFolder mod{temp.path() / "mod", temp.path() / "assets"};
  Problems problems;
};

TEST_F(ContentFolders, ListsByExtensionInAnyCaseAndPassesOverStrayFiles) {
  const auto upper = temp.write("mod/maps/deep/CAVE.TMX", "");
  for (const char* stray :
       {"._isle.tmx", "isle.tmx~", "notes.txt", ".git/a.tmx", "__MACOSX/a.tmx"}) {
    temp.write(std::filesystem::path("mod/maps") / stray, "");
  }
  EXPECT_THAT(mod.list("maps", ".tmx", problems), ElementsAre(upper, map));
  EXPECT_TRUE(mod.list("absent", ".tmx", problems).empty());
  EXPECT_TRUE(problems.empty());
}

TEST_F(ContentFolders, FindsTheGamesFileWhereverTheModsAuthorHadIt) {
  for (const char* reference :
       {"../tilesets/village.tsx", "../../../../keepsake/assets/tilesets/village.tsx",
        "C:\\Games\\assets\\tilesets\\village.tsx"}) {
    EXPECT_EQ(*mod.resolve(map, reference), shared) << reference;
  }
  const auto own = temp.write("mod/tilesets/village.tsx", "");
  EXPECT_EQ(*mod.resolve(map, "../tilesets/village.tsx"), own);
}

TEST_F(ContentFolders, RefusesEveryWayOut) {
  std::filesystem::create_symlink(secret, temp.path() / "mod/maps/file.tsx");
  std::filesystem::create_directory_symlink(secret.parent_path(), temp.path() / "mod/maps/folder");
  temp.write("mod_next_door/a.tsx", "");
  temp.write("mod/maps/.unlisted.tsx", "");
  for (const std::string reference :
       {"../../private/secret.tsx", secret.c_str(), "file.tsx", "folder/secret.tsx",
        "../../mod_next_door/a.tsx", ".unlisted.tsx"}) {
    const auto found = mod.resolve(map, reference);
    ASSERT_FALSE(found) << reference;
    EXPECT_THAT(found.error().message, HasSubstr("outside this folder"));
  }
  EXPECT_THAT(mod.list("maps", "", problems), ElementsAre(map));
  EXPECT_EQ(problems.size(), 2);
  EXPECT_EQ(*ContentFolder::anywhere().resolve(map, "../../private/secret.tsx"), secret);
}

}  // namespace
}  // namespace engine
