#pragma once

#include <functional>
#include <string>

#include "save/ui/widgets/page_stack.hpp"

namespace save::ui {

/// A wait shorter than this shows no progress bar, which would only flicker.
inline constexpr float unnoticed_seconds = 0.3F;
inline constexpr int progress_bar_height = 10;

/// `done` is from 0 to 1.
void draw_progress_bar(Canvas& canvas, Box box, double done);

/// Holds the input back until a task is done, and shows its progress if that takes a while.
class Wait : public Page {
 public:
  /// `task` has ready(), progress() and get(). `then` is called with what get() returns, in a
  /// frame's drawing, unless the task is `optional` and the player cancels it.
  template <class SomeTask, class Then>
  Wait(std::string title, const SomeTask& task, Then then, bool optional = false)
      : title_(std::move(title)),
        ready_([task] { return task.ready(); }),
        progress_([task] { return task.progress(); }),
        finish_([task, then = std::move(then)] { then(task.get()); }),
        optional_(optional) {}

  void draw(Layer& layer) override;

 private:
  std::string title_;
  std::function<bool()> ready_;
  std::function<double()> progress_;
  std::function<void()> finish_;
  bool optional_;
  float seconds_ = 0;
};

}  // namespace save::ui
