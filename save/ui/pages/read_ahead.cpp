#include "save/ui/pages/read_ahead.hpp"

#include "save/ui/pages/slot_actions.hpp"

namespace save::ui {

// The task goes first, so that the keeper is the state's last owner and frees it off this thread.
ReadAhead::~ReadAhead() {
  task_.reset();
  keeper_.forget_reads();
}

bool ReadAhead::update(Canvas& canvas, Slot& slot) {
  constexpr float linger_seconds = 0.12F;
  if (slot.id != id_) {
    id_ = slot.id;
    seconds_ = 0;
    done_ = false;
    task_.reset();
  }
  if (done_ || slot.tips.empty() || is_left_alone(slot)) return done_;
  canvas.animate();
  seconds_ += ImGui::GetIO().DeltaTime;
  if (!task_ && seconds_ >= linger_seconds) task_ = keeper_.read_ahead(slot.id);
  if (!task_ || !task_->ready()) return false;
  if (const Result<Loaded>& read = task_->get(); read && read->slot.status != Slot::Status::ok) {
    slot = read->slot;
  } else if (!read && read.error().kind() == Error::Kind::damaged) {
    slot.status = Slot::Status::damaged;
    slot.notice = read.error().message();
  }
  task_.reset();
  done_ = true;
  return true;
}

}  // namespace save::ui
