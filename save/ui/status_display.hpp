#pragma once

// How saving stands, during play.

#include <string>
#include <vector>

#include "save/status.hpp"
#include "save/ui/canvas.hpp"

namespace save::ui {

/// The turning gear in the bottom-left corner, and a warning for as long as saves fail.
class SavingIcon {
 public:
  /// Call in every frame, after Menus::draw().
  void draw(Canvas& canvas, const Status& status);

  bool is_visible() const { return opacity_ > 0; }

 private:
  float opacity_ = 0;
};

/// Each tier's figures, for a programmer's overlay.
std::vector<Summary::Line> describe_tiers(const Status& status);

}  // namespace save::ui
