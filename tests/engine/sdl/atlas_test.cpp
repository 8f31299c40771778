#include <gmock/gmock.h>

#include "engine/packing.hpp"
#include "engine/paint.hpp"
#include "engine/png.hpp"
#include "engine/sdl/load_atlas.hpp"
#include "tests/engine/pictures.hpp"
#include "tests/support/temp_folder.hpp"

namespace engine {
namespace {

std::string region_letters(const Atlas& atlas, const Region& region) {
  return testing::letters(
      paint({.size = region.rect.size(), .world = {placed(region, {})}}, atlas));
}

struct Sprites : ::testing::Test {
  void write_picture(const char* name, std::string_view rows) const {
    temp.write(name, encode_png(testing::picture(rows)));
  }
  Atlas load() {
    return load_atlas(
        std::array{ContentFolder(temp.path() / "game"), ContentFolder(temp.path() / "mod")}, {},
        problems);
  }

  support::TempFolder temp;
  Problems problems;
};

TEST_F(Sprites, ASheetNamesFramesAndALaterFolderReplacesThem) {
  write_picture("game/sprites/people.png", "abcd/efgh");
  temp.write("game/sprites/people.toml",
             "frame = [2, 1]\nticks = 5\n[sprites]\nwalk = { frames = [3, 0] }\n"
             "fall = { loop = false }\nhat = { rects = [[1, 0, 1, 2]] }\ncat = { frames = 1 }");
  write_picture("mod/sprites/pets/cat.PNG", "z.");
  const Atlas atlas = load();
  ASSERT_EQ(problems, Problems{});
  const auto shown = [&](const char* name, std::uint64_t tick) {
    return region_letters(atlas, atlas.find(name)->frame_at(tick));
  };
  EXPECT_EQ(shown("walk", 4) + shown("walk", 5) + shown("walk", 10), "ghabgh");
  EXPECT_EQ(shown("fall", 1000), "gh");
  EXPECT_EQ(shown("hat", 0), "b/f");
  EXPECT_EQ(shown("cat", 0), "z.");
  EXPECT_EQ(atlas.find("people"), nullptr);
}

TEST_F(Sprites, BadFilesAreNamed) {
  write_picture("mod/sprites/a.png", "ab");
  temp.write("mod/sprites/a.toml", "frame = [1, 1]\n[sprites]\nx = { frames = [2] }");
  temp.write("mod/sprites/b.png", "not a picture");
  temp.write("mod/sprites/c.png", encode_png(Image::filled({8193, 1})));
  temp.write("mod/sprites/d.toml", "");
  load();
  std::vector<std::string> lines;
  for (const Problem& problem : problems) lines.push_back(describe(problem));
  using ::testing::HasSubstr;
  EXPECT_THAT(lines, ::testing::UnorderedElementsAre(
                         HasSubstr("a.toml:3: 'frames' must be a whole number from 0 to 1"),
                         HasSubstr("b.png: is not an image"), HasSubstr("c.png: is over the limit"),
                         HasSubstr("d.toml: has no PNG")));
}

TEST(Packing, KeepsEveryImageWholeAcrossPages) {
  std::vector<Image> images{Image::filled({3000, 2}, white)};
  for (int i = 1; i <= 40; ++i)
    images.push_back(Image::filled({i * 37 % 300 + 1, i % 2 == 0 ? 1100 : i}, Color::rgb(i)));
  Atlas atlas;
  const std::vector<Region> regions = pack(images, atlas.pages);
  EXPECT_GT(atlas.pages.size(), 2);
  for (std::size_t i = 0; i < images.size(); ++i) {
    EXPECT_TRUE(paint({.size = regions[i].rect.size(), .world = {placed(regions[i], {})}}, atlas) ==
                images[i])
        << i;
  }
}

}  // namespace
}  // namespace engine
