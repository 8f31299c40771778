#pragma once

#include <functional>
#include <string>

#include "save/ui/widgets/page_stack.hpp"
#include "save/ui/widgets/text_field.hpp"

namespace save::ui {

/// Asks for a line of text, from a real keyboard or from one on the screen.
class NameEntry : public Page {
 public:
  struct Request {
    std::string title;
    std::string offer;  ///< What confirming at once gives.
    std::function<void(const std::string&)> on_done;
    bool may_be_empty = false;
  };

  explicit NameEntry(Request request) : request_(std::move(request)), field_(request_.offer) {}
  void draw(Layer& layer) override;

 private:
  void draw_letter_keys(Layer& layer, Box box);
  void draw_other_keys(Layer& layer, Box row);

  Request request_;
  TextField field_;
  std::size_t alphabet_ = 0;
  bool capital_ = true;  ///< For the next letter only.
};

}  // namespace save::ui
