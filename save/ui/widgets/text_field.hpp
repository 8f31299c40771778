#pragma once

#include <string>
#include <string_view>

#include "save/ui/widgets/layer.hpp"

namespace save::ui {

/// A line of text that is edited at its end. What it starts with is an offer: typing replaces it.
class TextField {
 public:
  static constexpr std::size_t most_letters = 48;

  explicit TextField(std::string_view offer = {});

  /// Without spaces at either end.
  std::string text() const;

  bool is_untouched() const { return offered_; }

  void insert(std::u32string_view letters);
  void erase();

  /// Takes the frame's typing, erasing and pasting. Returns whether there was any.
  bool edit(Layer& layer);

  /// `placeholder` shows while it is empty, and a caret while it is `active`.
  void draw(Canvas& canvas, Box box, bool active, std::string_view placeholder = {},
            Icon icon = Icon::none) const;

 private:
  std::u32string letters_;
  bool offered_;
};

}  // namespace save::ui
