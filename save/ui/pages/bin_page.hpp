#pragma once

#include "save/ui/pages/gallery.hpp"
#include "save/ui/pages/listing.hpp"
#include "save/ui/widgets/list.hpp"

namespace save::ui {

/// The deleted slots, any of which can be brought back.
class BinPage : public Page {
 public:
  explicit BinPage(PageContext& context);
  void draw(Layer& layer) override;
  bool covers() const override { return true; }

 private:
  void draw_slots(Layer& layer, Box box);

  PageContext& context_;
  Listing<DeletedSlot> deleted_;
  Gallery gallery_;
  List list_;
};

}  // namespace save::ui
