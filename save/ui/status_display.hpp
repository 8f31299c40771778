#pragma once

// How saving stands, during play.

#include <string>
#include <vector>

#include "save/autosave/status.hpp"
#include "save/ui/widgets/canvas.hpp"

namespace save::ui {

/// The turning gear in the bottom-left corner.
class SavingIcon {
 public:
  void draw(Canvas& canvas, const Status& status);

 private:
  float opacity_ = 0;
};

/// Says why saves fail, in a box that it cuts from the top of `room`.
void draw_warning(Canvas& canvas, Box& room, const Error& failure);

/// Says only that they do, in the bottom-right corner of `room`.
void draw_short_warning(Canvas& canvas, Box room);

/// Each tier's figures, for a programmer's overlay.
std::vector<Summary::Line> describe_tiers(const Status& status);

}  // namespace save::ui
