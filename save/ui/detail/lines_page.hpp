#pragma once

#include "save/ui/detail/desk.hpp"
#include "save/ui/gallery.hpp"
#include "save/ui/list.hpp"

namespace save::ui::detail {

/// Offers each line of a slot that two machines have played on from.
class LinesPage : public Page {
 public:
  LinesPage(Desk& desk, Slot slot) : desk_(desk), slot_(std::move(slot)), gallery_(desk.keeper) {}
  void draw(Layer& layer) override;

 private:
  Desk& desk_;
  Slot slot_;
  Gallery gallery_;
  List list_;
};

}  // namespace save::ui::detail
