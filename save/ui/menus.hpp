#pragma once

#include "save/ui/status_display.hpp"
#include "save/ui/widgets/page_stack.hpp"

namespace save::ui {

/// A game's pages and notices, with the state of its saving drawn over them.
class Menus : public PageStack {
 public:
  explicit Menus(Host host) : PageStack(std::move(host)) {}

  /// Call in every frame, between ImGui::NewFrame() and ImGui::Render(), even with no page open.
  /// Given the keeper's status, it also draws the saving icon, and a warning while saves fail.
  void draw(const Status& status = {});

 private:
  SavingIcon saving_icon_;
};

}  // namespace save::ui
