#include <array>

#include <sys/wait.h>
#include <unistd.h>

#include "tests/game/mods/installation.hpp"

namespace game::mods {
namespace {

namespace fs = std::filesystem;

struct StartupCache : Installation {
  StartupCache() { add_mod("a"); }

  /// Whether the definitions and the sprites came from the cache.
  static std::pair<bool, bool> hits(const Loaded& loaded) {
    return {loaded.report.definitions.cached, loaded.report.sprites.cached};
  }

  std::vector<fs::path> entries() const { return {fs::directory_iterator(options.cache), {}}; }

  void edit_unnoticeably(const fs::path& name, std::string_view bytes) const {
    const fs::path file = temp.path() / name;
    const auto date = fs::last_write_time(file);
    ASSERT_EQ(fs::file_size(file), bytes.size());
    fs::last_write_time(temp.write(name, bytes), date);
  }
};

TEST_F(StartupCache, NoticesAnEditOfTheSameSizeAndDateInThatStageAlone) {
  EXPECT_EQ(hits(load(options)), std::pair(false, false));
  EXPECT_EQ(hits(load(options)), std::pair(true, true));

  edit_unnoticeably("mods/a/story/cup.toml", "[item.cup]\nname = 'b'");
  Loaded loaded = load(options);
  EXPECT_EQ(hits(loaded), std::pair(false, true));
  EXPECT_EQ(cup_name(loaded), "b");

  const engine::Color red = engine::Color::rgb(0xfff0f0);
  edit_unnoticeably("assets/sprites/cup.png", dot(red));
  loaded = load(options);
  EXPECT_EQ(hits(loaded), std::pair(true, false));
  EXPECT_EQ(cup_color(loaded), red);

  edit_unnoticeably("assets/tilesets/ground.png", dot(red));
  loaded = load(options);
  EXPECT_EQ(color_at(loaded, loaded.atlas.images.begin()->second), red);
}

TEST_F(StartupCache, NoticesAnotherSetOrOrderOfModsAndAnotherBuild) {
  load(options);
  add_mod("b");
  EXPECT_EQ(cup_name(load(options)), "b");
  add_mod("a", "'b'");
  EXPECT_EQ(cup_name(load(options)), "a");
  options.disabled = {"a", "b"};
  EXPECT_EQ(cup_name(load(options)), "base");
  EXPECT_FALSE(options.build.empty());
  options.build += "next";
  EXPECT_EQ(hits(load(options)), std::pair(false, false));
}

TEST_F(StartupCache, NoticesAFileThatComesOrGoesAndAMapThatUsesAnotherImage) {
  temp.write("mods/a/maps/cave.tmx", map_using("../cave.tsx"));
  temp.write("mods/a/cave.tsx", tileset("one.png"));
  temp.write("mods/a/two.png", dot(engine::black));
  EXPECT_EQ(cup_name(load(options)), "base");
  const fs::path one = temp.write("mods/a/one.png", dot(engine::black));
  EXPECT_TRUE(load(options).atlas.images.contains(one.native()));
  temp.write("mods/a/cave.tsx", tileset("two.png"));
  EXPECT_FALSE(load(options).atlas.images.contains(one.native()));
  fs::remove(options.mods / "a/story/cup.toml");
  EXPECT_EQ(cup_name(load(options)), "base");
}

TEST_F(StartupCache, DoesNotKeepAFileThatWasEditedDuringTheStart) {
  options.progress = [&](std::string_view doing, float /*fraction*/) {
    if (doing == "Reading the story") temp.write("mods/a/story/cup.toml", "[item.cup]\nname = 'b'");
  };
  EXPECT_EQ(cup_name(load(options)), "b");
  options.progress = {};
  add_mod("a");
  EXPECT_EQ(cup_name(load(options)), "a");
}

TEST_F(StartupCache, ThatIsDamagedOrCutShortCostsOnlyTime) {
  const Loaded first = load(options);
  for (const fs::path& entry : entries()) {
    const std::string intact = support::read_file(entry);
    for (std::size_t at = 0; at < intact.size(); at += 23) {
      std::string flipped = intact;
      flipped[at] ^= 1;
      for (const std::string& bytes : {flipped, intact.substr(0, at)}) {
        temp.write(entry, bytes);
        const Loaded loaded = load(options);
        ASSERT_NE(hits(loaded), std::pair(true, true));
        ASSERT_EQ(cup_name(loaded), "a");
        ASSERT_TRUE(loaded.atlas == first.atlas);
      }
    }
  }
  EXPECT_EQ(hits(load(options)), std::pair(true, true));
}

TEST_F(StartupCache, ThatCannotBeWrittenCostsOnlyTime) {
  options.cache = temp.write("a_file", "") / "cache";
  EXPECT_EQ(cup_name(load(options)), "a");
  EXPECT_EQ(hits(load(options)), std::pair(false, false));
}

TEST_F(StartupCache, IsSharedByCopiesThatStartAtOnce) {
  std::array<pid_t, 8> copies{};
  for (pid_t& copy : copies) {
    copy = fork();
    if (copy == 0) _exit(cup_color(load(options)) == engine::white ? 0 : 1);
  }
  for (const pid_t copy : copies) {
    int status = -1;
    waitpid(copy, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(entries().size(), 2);
  EXPECT_EQ(hits(load(options)), std::pair(true, true));
}

TEST_F(StartupCache, StaysWithinItsLimitsAndLeavesOtherFilesAlone) {
  const fs::path letter = temp.write("cache/letter.txt", "");
  for (const Cache::Limits limits : {Cache::Limits{.entries = 4}, Cache::Limits{.bytes = 2000}}) {
    options.cache_limits = limits;
    for (int build = 0; build < 12; ++build) {
      options.build += 'x';
      load(options);
    }
    std::uintmax_t bytes = 0;
    for (const fs::path& entry : entries()) bytes += fs::file_size(entry);
    EXPECT_LE(bytes, limits.bytes);
    EXPECT_LE(entries().size(), limits.entries + 1);
    EXPECT_EQ(hits(load(options)), std::pair(true, true));
  }
  EXPECT_TRUE(fs::exists(letter));
}

}  // namespace
}  // namespace game::mods
