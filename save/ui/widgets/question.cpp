#include "save/ui/widgets/question.hpp"

namespace save::ui {

Question::Question(std::string title, std::string text, Answers answers)
    : title_(std::move(title)), text_(std::move(text)), answers_(std::move(answers)) {
  if (answers_.empty()) answers_.push_back({"OK"});
}

void Question::draw(Layer& layer) {
  constexpr int least_width = 340;
  constexpr int least_button = 80;
  const auto width_of = [&](const Answer& answer) {
    return std::max(layer.button_width(answer.label), least_button);
  };
  int row_width = -gap;
  for (const Answer& answer : answers_) row_width += width_of(answer) + gap;
  const int width = std::max(least_width, row_width);
  const int height = layer.canvas().height_of(text_, width) + 3 * gap + button_height;

  Box box = layer.dialog(title_, width, height);
  Box row = box.cut_bottom(button_height, 3 * gap).cut_right(row_width);
  layer.canvas().paragraph(box, text_);
  layer.prefer(answers_.front().label);
  const Answer* chosen = layer.take(Intent::back) ? &answers_.front() : nullptr;
  for (const Answer& answer : answers_) {
    const Box button = row.cut_left(width_of(answer), gap);
    if (layer.button(button, answer.label, {.dangerous = answer.dangerous})) chosen = &answer;
  }
  if (chosen == nullptr) return;
  close();
  if (chosen->act) chosen->act();
}

}  // namespace save::ui
