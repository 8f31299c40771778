#pragma once

#include <functional>
#include <string_view>

#include "save/ui/widgets/layer.hpp"

namespace save::ui {

/// Rows that scroll, of which one is selected. Only those in view are drawn.
class List {
 public:
  struct Row {
    std::size_t index = 0;
    Box box;
    bool selected = false;
  };

  struct Layout {
    std::string_view id;
    std::size_t count = 0;
    int row_height = button_height;
    int spacing = gap;
    bool opens_on_click = false;  ///< Otherwise a click selects, and a double click opens.
  };

  /// Draws each row's panel and then calls `draw_row`. Returns whether the selected row was opened.
  bool draw(Layer& layer, Box box, const Layout& layout,
            const std::function<void(const Row&)>& draw_row);

  /// Less than the count that was last drawn, unless that was 0.
  std::size_t selected() const { return selected_; }
  void select(std::size_t index);

 private:
  void take_keys(Layer& layer, std::size_t count, int rows_in_view);
  void drag_bar(Layer& layer, Box track, int content_height);
  void glide(Canvas& canvas, int furthest);

  std::size_t selected_ = 0;
  bool reveal_ = true;  ///< The selected row is to be brought into view.
  bool dragging_bar_ = false;
  int wanted_scroll_ = 0;
  int scroll_ = 0;
};

}  // namespace save::ui
