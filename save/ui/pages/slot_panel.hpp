#pragma once

#include <string>
#include <string_view>

#include "save/ui/pages/card.hpp"
#include "save/ui/pages/context.hpp"
#include "save/ui/pages/read_ahead.hpp"

namespace save::ui {

/// How a slot stands, and what to do about it.
struct SlotCondition {
  Badge badge;
  std::string notice;
  std::string_view next_step = "Play";
};

SlotCondition condition_of(const PageContext& context, const Slot& slot);

/// The selected slot in detail, with all that can be done to it.
class SlotPanel {
 public:
  static constexpr std::string_view main_id = "Play";

  SlotPanel(PageContext& context, Gallery& gallery)
      : context_(context), gallery_(gallery), read_ahead_(context.keeper) {}

  /// `opened` says that the slot's card was confirmed, which does what the main button does.
  void draw(Layer& layer, Box box, Slot& slot, bool opened);

  void read_again() { read_ahead_.start_over(); }

 private:
  void draw_buttons(Layer& layer, Box box, const Slot& slot, bool opened);
  void draw_picture(Canvas& canvas, Box box, Slot& slot);

  PageContext& context_;
  Gallery& gallery_;
  ReadAhead read_ahead_;
};

}  // namespace save::ui
