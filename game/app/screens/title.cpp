#include "game/app/screens/title.hpp"

#include <format>

#include "game/app/screens/leaving.hpp"
#include "game/app/screens/mods_page.hpp"
#include "game/app/screens/new_game_page.hpp"
#include "game/app/screens/settings_page.hpp"
#include "game/view/seascape.hpp"
#include "save/ui/text.hpp"
#include "save/ui/widgets/wait.hpp"

namespace game::app {
namespace {

// In per cent of the screen, which the scene and the menu measure in different units.
constexpr int title_middle = 34;
constexpr int logo_middle = 24;
constexpr int menu_top = 46;

std::string whereabouts(const save::Slot& slot) {
  using enum save::Slot::Status;
  if (slot.status == unreadable) return "Cannot be read just now";
  if (slot.status == damaged || slot.tips.empty()) return "Cannot be played";
  const save::Checkpoint& newest = slot.tips.front();
  return std::format("{}, {}", newest.summary->place, ui::play_time(newest.played));
}

}  // namespace

engine::DrawList title_scene(const engine::Atlas& atlas, engine::Size size, std::uint64_t tick,
                             bool with_logo) {
  engine::DrawList list = seascape(atlas, size, tick);
  if (const engine::Sprite* logo = atlas.find("logo"); logo != nullptr && with_logo) {
    list.overlay.push_back(
        placed(*logo, tick, {size.w * title_middle / 100, size.h * logo_middle / 100}));
  }
  return list;
}

void TitlePage::take_listing(ui::Layer& layer) {
  if (!listing_) return;
  layer.canvas().animate();
  if (!listing_->ready()) return;
  const save::Result<std::vector<save::Slot>>& listed = listing_->get();
  if (!listed) shell_.session.notify(listed.error().message(), true);
  slots_ = listed ? *listed : std::vector<save::Slot>();
  listing_.reset();
}

void TitlePage::draw_continue(ui::Layer& layer, ui::Box box, const save::Slot& slot) {
  constexpr int widest_caption = 200;
  if (layer.button(box, "Continue", {.primary = true})) shell_.load_screen.resume(slot);
  ui::Canvas& canvas = layer.canvas();
  ui::Box caption{box.right() + 2 * ui::gap, box.centre().y - ui::line_height, widest_caption,
                  2 * ui::line_height};
  canvas.text(caption.cut_top(ui::line_height), ui::title_of(slot),
              {.bold = true, .outlined = true});
  canvas.text(caption, whereabouts(slot), {.outlined = true});
}

void TitlePage::draw(ui::Layer& layer) {
  constexpr int width = 140;
  take_listing(layer);
  const ui::Box screen = layer.canvas().screen();
  ui::Box column{screen.w * title_middle / 100 - width / 2, screen.h * menu_top / 100, width,
                 screen.h};
  if (!slots_) {
    seconds_listing_ += ImGui::GetIO().DeltaTime;
    if (listing_ && seconds_listing_ > ui::unnoticed_seconds) {
      draw_progress_bar(layer.canvas(), column.cut_top(ui::progress_bar_height),
                        listing_->progress());
    }
    return;
  }
  const auto row = [&] { return column.cut_top(ui::button_height, ui::gap); };

  const save::Slot* newest = save::slot_to_continue(*slots_, shell_.options.test);
  layer.prefer(newest == nullptr ? "New Game" : "Continue");
  if (newest != nullptr) draw_continue(layer, row(), *newest);
  if (layer.button(row(), "New Game", {.primary = newest == nullptr})) {
    shell_.menus.open<NewGamePage>(shell_, *slots_);
  }
  if (layer.button(row(), "Load")) shell_.load_screen.open();
  if (layer.button(row(), "Settings")) shell_.menus.open<SettingsPage>(shell_);
  if (layer.button(row(), "Mods")) shell_.menus.open<ModsPage>(shell_);
  if (layer.button(row(), "Quit")) leave_game(shell_, Destination::desktop);
}

}  // namespace game::app
