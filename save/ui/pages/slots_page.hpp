#pragma once

#include <string>
#include <vector>

#include "save/ui/pages/listing.hpp"
#include "save/ui/pages/slot_panel.hpp"
#include "save/ui/widgets/list.hpp"
#include "save/ui/widgets/text_field.hpp"

namespace save::ui {

/// The load screen's first page: every slot as a card, beside the selected one's panel.
class SlotsPage : public Page {
 public:
  explicit SlotsPage(PageContext& context);
  void draw(Layer& layer) override;
  void come_to_top() override { panel_.read_again(); }
  bool covers() const override { return true; }

 private:
  void take_new_rows(Layer& layer);
  void filter();
  void draw_tools(Layer& layer, Box row);
  void draw_search(Layer& layer, Box box);
  void draw_undo(Layer& layer, Box row);
  void draw_slots(Layer& layer, Box box);
  void draw_footer(Layer& layer, Box row);

  /// Null if no slot is listed.
  Slot* selected();

  PageContext& context_;
  Listing<Slot> slots_;
  std::vector<std::size_t> matches_;  ///< The rows that the search lets through.
  SlotId selected_id_;
  TextField search_;
  List list_;
  Gallery gallery_;
  SlotPanel panel_;
};

}  // namespace save::ui
