#include "save/ui/load_screen.hpp"

#include "save/ui/detail/slot_actions.hpp"
#include "save/ui/detail/slots_page.hpp"
#include "save/ui/detail/timeline_page.hpp"

namespace save::ui {

LoadScreen::LoadScreen(Menus& menus, Keeper& keeper, Hooks hooks)
    : desk_(std::make_unique<detail::Desk>(menus, keeper, std::move(hooks))) {}

LoadScreen::~LoadScreen() {
  desk_->close();
  desk_->menus.destroy_closed();
}

void LoadScreen::open() {
  if (desk_->menus.find<detail::SlotsPage>() == nullptr) desk_->open<detail::SlotsPage>(*desk_);
}

void LoadScreen::open_timeline(const SlotId& id) {
  desk_->then("Opening the timeline", desk_->keeper.inspect(id),
              [&desk = *desk_](const Slot& slot) { desk.open<detail::TimelinePage>(desk, slot); });
}

void LoadScreen::resume(const Slot& slot) { detail::play_slot(*desk_, slot); }

void LoadScreen::return_to_bookmark() { detail::play_latest_bookmark(*desk_); }

void LoadScreen::import_file(const Path& file) {
  open();
  detail::import_slot(*desk_, file);
}

}  // namespace save::ui
