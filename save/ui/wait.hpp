#pragma once

#include <functional>
#include <string>

#include "save/autosave/task.hpp"
#include "save/ui/menus.hpp"

namespace save::ui {

/// Progress that is shown for a shorter wait only flickers.
inline constexpr float unnoticed_seconds = 0.3F;
inline constexpr int progress_bar_height = 10;

/// `done` is from 0 to 1.
void draw_progress_bar(Canvas& canvas, Box box, double done);

/// Holds the input back until a task is done, and shows its progress if that takes a while.
class Wait : public Page {
 public:
  /// Calls `then` with the task's Result, in a frame's drawing. A player who gives up a task that
  /// is `optional` closes the page, and it is never called.
  template <class T, class Then>
  Wait(std::string title, const Task<T>& task, Then then, bool optional = false)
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
