#include "save/ui/load_screen.hpp"

#include "save/ui/pages/slot_actions.hpp"
#include "save/ui/pages/slots_page.hpp"
#include "save/ui/pages/timeline_page.hpp"

namespace save::ui {

LoadScreen::LoadScreen(Menus& menus, Keeper& keeper, Hooks hooks)
    : context_(std::make_unique<PageContext>(menus, keeper, std::move(hooks))) {}

LoadScreen::~LoadScreen() {
  context_->close();
  context_->menus.destroy_closed();
}

void LoadScreen::open() {
  if (context_->menus.find<SlotsPage>() == nullptr) context_->open<SlotsPage>(*context_);
}

void LoadScreen::open_timeline(const SlotId& id) {
  context_->then(
      "Opening the timeline", context_->keeper.inspect(id),
      [&context = *context_](const Slot& slot) { context.open<TimelinePage>(context, slot); });
}

void LoadScreen::resume(const Slot& slot) { play_slot(*context_, slot); }

void LoadScreen::return_to_bookmark() { play_latest_bookmark(*context_); }

void LoadScreen::import_file(const Path& file) {
  open();
  import_slot(*context_, file);
}

}  // namespace save::ui
