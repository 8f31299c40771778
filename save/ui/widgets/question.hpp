#pragma once

#include <functional>
#include <string>
#include <vector>

#include "save/ui/widgets/page_stack.hpp"

namespace save::ui {

struct Answer {
  std::string label;
  std::function<void()> act;  ///< May be empty.
  bool dangerous = false;
};

using Answers = std::vector<Answer>;

/// A dialog with a row of buttons. The first has the focus and is what going back does, so it must
/// be harmless. With no answers there is one, OK.
class Question : public Page {
 public:
  Question(std::string title, std::string text, Answers answers = {});
  void draw(Layer& layer) override;

 private:
  std::string title_;
  std::string text_;
  Answers answers_;
};

}  // namespace save::ui
