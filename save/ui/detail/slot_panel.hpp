#pragma once

#include <string>
#include <string_view>

#include "save/ui/card.hpp"
#include "save/ui/detail/desk.hpp"
#include "save/ui/read_ahead.hpp"

namespace save::ui::detail {

/// How a slot stands, and what to do about it.
struct Standing {
  Badge badge;
  std::string notice;
  std::string_view next_step = "Play";
};

Standing standing_of(const Desk& desk, const Slot& slot);

/// The selected slot at large, with all that can be done to it.
class SlotPanel {
 public:
  static constexpr std::string_view main_id = "Play";

  SlotPanel(Desk& desk, Gallery& gallery)
      : desk_(desk), gallery_(gallery), read_ahead_(desk.keeper) {}

  /// `opened` says that the slot's card was confirmed, which does what the main button does.
  void draw(Layer& layer, Box box, Slot& slot, bool opened);

  void read_again() { read_ahead_.start_over(); }

 private:
  void draw_buttons(Layer& layer, Box box, const Slot& slot, bool opened);
  void draw_picture(Canvas& canvas, Box box, Slot& slot);

  Desk& desk_;
  Gallery& gallery_;
  ReadAhead read_ahead_;
};

}  // namespace save::ui::detail
