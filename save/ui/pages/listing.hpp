#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "save/ui/pages/context.hpp"
#include "save/ui/widgets/placeholder.hpp"

namespace save::ui {

/// Rows from the disk, which are read again after each change that the player makes.
template <class Row>
class Listing {
 public:
  using Rows = std::vector<Row>;

  Listing(const PageContext& context, std::function<Task<Rows>()> read)
      : read_(std::move(read)), task_(read_()), changes_(context.changes) {}

  /// Call in each frame. Returns whether new rows have arrived.
  bool update(PageContext& context) {
    if (std::exchange(changes_, context.changes) != context.changes) {
      task_ = read_();
      // Holds back the input, so that the player cannot act on a row that is out of date.
      if (arrived_) context.open<Wait>("Reading", *task_, [](const auto&) {});
    }
    if (!task_) return false;
    context.menus.canvas().animate();
    seconds_ += ImGui::GetIO().DeltaTime;
    if (!task_->ready()) return false;
    const Result<Rows>& result = task_->get();
    rows = result ? *result : Rows();
    failure_ = result ? "" : result.error().message();
    task_.reset();
    arrived_ = true;
    return true;
  }

  bool has_arrived() const { return arrived_; }

  /// Draws the wait or the failure, if there are no rows because of one. Returns whether it did.
  bool draw_wait_or_failure(Canvas& canvas, Box box) const {
    if (!arrived_) draw_reading(canvas, box, seconds_, task_ ? task_->progress() : 0);
    if (!failure_.empty())
      draw_empty_state(canvas, box, Icon::warning, "This cannot be read", failure_);
    return !arrived_ || !failure_.empty();
  }

  Rows rows;

 private:
  std::function<Task<Rows>()> read_;
  std::optional<Task<Rows>> task_;
  int changes_;
  bool arrived_ = false;
  float seconds_ = 0;
  std::string failure_;
};

}  // namespace save::ui
