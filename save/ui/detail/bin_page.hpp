#pragma once

#include "save/ui/detail/listing.hpp"
#include "save/ui/gallery.hpp"
#include "save/ui/list.hpp"

namespace save::ui::detail {

/// The deleted slots, any of which can be brought back.
class BinPage : public Page {
 public:
  explicit BinPage(Desk& desk);
  void draw(Layer& layer) override;
  bool covers() const override { return true; }

 private:
  void draw_slots(Layer& layer, Box box);

  Desk& desk_;
  Listing<DeletedSlot> deleted_;
  Gallery gallery_;
  List list_;
};

}  // namespace save::ui::detail
