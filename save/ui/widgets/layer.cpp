// Input and focus.

#include "save/ui/widgets/layer.hpp"

#include <limits>
#include <utility>

namespace save::ui {
namespace {

/// How far apart two stretches of one axis are. Less than 0 if they overlap.
int distance_between(int start, int end, int other_start, int other_end) {
  return std::max(other_start - end, start - other_end);
}

/// Lower for a better place to move to. Nothing if `to` does not lie that way.
std::optional<int> cost_of_move(Box from, Box to, Point towards) {
  if (towards.x == 0) {
    const auto flipped = [](Box box) { return Box{box.y, box.x, box.h, box.w}; };
    return cost_of_move(flipped(from), flipped(to), {towards.y, 0});
  }
  const int ahead = towards.x > 0 ? to.x - from.right() : from.x - to.right();
  if (ahead < 0) return std::nullopt;
  const int aside = distance_between(from.y, from.bottom(), to.y, to.bottom());
  constexpr int out_of_line = 1 << 16;
  constexpr int nearness = 64;
  return (aside >= 0 ? out_of_line + aside * nearness : 0) + ahead * nearness +
         std::abs(to.centre().y - from.centre().y);
}

}  // namespace

Layer::Layer(Canvas& canvas, Focus& focus, Input input, Device device)
    : canvas_(canvas), focus_(focus), input_(std::move(input)), device_(device) {}

Layer::~Layer() {
  if (!input_.dragging) focus_.grabbed.clear();
  const auto find = [&](const std::string& id) {
    return std::find_if(targets_.begin(), targets_.end(), [&](auto& t) { return t.id == id; });
  };
  const auto focused = find(focus_.id);
  if (focused != targets_.end()) {
    const int across = take_step(Intent::left, Intent::right);
    const int down = take_step(Intent::up, Intent::down);
    if (down != 0) {
      move_focus(focused->box, {0, down});
    } else if (across != 0) {
      move_focus(focused->box, {across, 0});
    }
  } else if (!targets_.empty()) {
    focus_.id = find(preferred_) == targets_.end() ? targets_.front().id : preferred_;
    canvas_.animate();
  }
}

void Layer::move_focus(Box from, Point towards) {
  const Target* best = nullptr;
  int least = std::numeric_limits<int>::max();
  for (const Target& target : targets_) {
    const std::optional<int> cost = cost_of_move(from, target.box, towards);
    if (!cost || *cost >= least) continue;
    least = *cost;
    best = &target;
  }
  if (best == nullptr) return;
  focus_.id = best->id;
  play(Cue::move);
}

bool Layer::take(Intent intent) {
  const bool pressed = input_.pressed[bit(intent)];
  input_.pressed.reset(bit(intent));
  return pressed || (intent == Intent::confirm && !typing_ && take(Intent::space));
}

int Layer::take_step(Intent less, Intent more) {
  const int back = take(less) ? 1 : 0;
  return (take(more) ? 1 : 0) - back;
}

std::u32string Layer::take_typed() {
  typing_ = true;
  return std::exchange(input_.typed, {});
}

void Layer::prefer(std::string_view id) {
  preferred_ = id;
  if (focus_.id.empty()) focus_.id = id;
}

Control Layer::control(std::string_view id, Box box) {
  targets_.push_back({std::string(id), box});
  Control control;
  control.hovered = input_.pointer && box.contains(*input_.pointer);
  if (control.hovered && input_.clicked) focus_.grabbed = id;
  if (control.hovered && (input_.clicked || (input_.pointer_moved && !input_.dragging))) focus(id);
  control.focused = has_focus(id);
  control.grabbed = focus_.grabbed == id && input_.dragging;
  control.pressed = (focus_.grabbed == id && control.hovered && input_.released) ||
                    (control.focused && take(Intent::confirm));
  return control;
}

void Layer::play(Cue cue) const {
  if (canvas_.host().play_sound) canvas_.host().play_sound(cue);
}

}  // namespace save::ui
