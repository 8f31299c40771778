#pragma once

#include "save/ui/pages/context.hpp"
#include "save/ui/pages/gallery.hpp"
#include "save/ui/widgets/list.hpp"

namespace save::ui {

/// Offers each line of a slot that two machines have played on from.
class DivergedPage : public Page {
 public:
  DivergedPage(PageContext& context, Slot slot)
      : context_(context), slot_(std::move(slot)), gallery_(context.keeper) {}
  void draw(Layer& layer) override;

 private:
  PageContext& context_;
  Slot slot_;
  Gallery gallery_;
  List list_;
};

}  // namespace save::ui
