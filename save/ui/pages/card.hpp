#pragma once

#include <string>

#include "save/ui/pages/gallery.hpp"

namespace save::ui {

inline constexpr int card_height = 68;

/// A word or two on a card that says how the slot stands.
struct Badge {
  std::string text;
  ImU32 color = 0;
};

struct Card {
  SlotId slot;
  std::string title;
  const Checkpoint* moment = nullptr;  ///< Null if nothing in the slot can be read.
  Badge badge;
};

/// A card for the slot's newest moment. It points into `slot`.
Card card_of(const Slot& slot);

/// Draws the thumbnail, name, place, summary, play time and date inside `box`.
void draw_card(Canvas& canvas, Gallery& gallery, Box box, const Card& card);

/// Labels and values in two columns, for as many lines as fit. Takes their room from `box`.
void draw_lines(Canvas& canvas, Box& box, const std::vector<Summary::Line>& lines);

}  // namespace save::ui
