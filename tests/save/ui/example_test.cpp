#include "examples/objects/orchard_saves.hpp"
#include "tests/save/ui/bare_imgui.hpp"
#include "tests/support/temp_folder.hpp"

namespace orchard {
namespace {

class OrchardGame : public support::BareImGui {
 public:
  explicit OrchardGame(const save::Path& folder) : saves(orchard, folder, host()) {}
  save::ui::Menus& menus() override { return saves.menus(); }

  Orchard orchard;
  OrchardSaves saves;

 private:
  void draw() override { saves.draw(); }
};

TEST(GameOfObjects, GetsItsObjectsAndItsStoredPictureBackThroughTheLoadScreen) {
  const support::TempFolder folder;
  {
    OrchardGame game(folder.path());
    game.orchard.plant("russet", 9);
    game.orchard.plant("pippin", 5);
    game.saves.new_game("Ada");
    for (int second = 0; second < 3; ++second) {
      game.orchard.pick();
      game.saves.update(std::chrono::seconds(1),
                        [] { return save::Pixels{1, 1, {77, 0, 0, 255}}; });
    }
    ASSERT_TRUE(game.saves.quit());
  }
  OrchardGame game(folder.path());
  game.saves.open_load_screen();
  game.wait_for("Ada\nPlayed\n3 seconds");
  game.click("Timeline");
  game.wait_for("Apples\n3\n");
  game.wait_until([&] { return game.largest_picture() == 77; });
  game.click("Resume here");

  EXPECT_FALSE(game.saves.is_paused());
  EXPECT_EQ(game.orchard.basket, 3);
  ASSERT_EQ(game.orchard.trees.size(), 2U);
  EXPECT_EQ(game.orchard.nearest->name, "pippin");
  EXPECT_EQ(game.orchard.nearest->apples, 2);
}

}  // namespace
}  // namespace orchard
