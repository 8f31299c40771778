#include "save/ui/menus.hpp"

namespace save::ui {

void Menus::draw(const Status& status) {
  PageStack::draw([&](Box& room) {
    if (!is_covered()) saving_icon_.draw(canvas(), status);
    if (!status.failure) return;
    const bool crowded = is_covered() || page_count() > 1;
    crowded ? draw_short_warning(canvas(), room) : draw_warning(canvas(), room, *status.failure);
  });
}

}  // namespace save::ui
