#include "save/ui/pages/film_strip.hpp"

#include <algorithm>

namespace save::ui {
namespace {

constexpr int lane_height = 14;
constexpr int film_border = 5;
constexpr int sprocket_pitch = 8;

Landmark landmark_for(std::size_t moment, const Mark& mark, const Theme& theme) {
  switch (mark.kind) {
    case Mark::Kind::place: return {moment, Icon::flag, theme.good, mark.text, 1};
    case Mark::Kind::setback: return {moment, Icon::skull, theme.danger, mark.text, 2};
    case Mark::Kind::went_back:
      return {moment, Icon::rewind, theme.muted, mark.text.empty() ? "Went back" : mark.text, 2};
    default: return {moment, Icon::star, theme.accent, mark.text, 0};
  }
}

/// A held key moves further with each step, the more so in a long history.
int stride_for(int repeats, std::size_t moments) {
  constexpr int slow_repeats = 8;
  constexpr int least_steps_across = 60;
  return std::clamp((repeats - slow_repeats) / 2, 1,
                    std::max(static_cast<int>(moments) / least_steps_across, 1));
}

}  // namespace

std::vector<Landmark> landmarks_of(std::span<const Checkpoint> history, const Theme& theme) {
  std::vector<Landmark> landmarks;
  for (std::size_t moment = 0; moment < history.size(); ++moment) {
    const Checkpoint& checkpoint = history[moment];
    for (const Mark& mark : checkpoint.marks)
      landmarks.push_back(landmark_for(moment, mark, theme));
    if (checkpoint.left_behind) {
      landmarks.push_back(
          {moment, Icon::branch, theme.warning, "Where you were before going back", 3});
    }
    if (const auto& name = checkpoint.bookmark) {
      landmarks.push_back(
          {moment, Icon::ribbon, theme.info, name->empty() ? "Bookmark" : *name, 4});
    }
  }
  return landmarks;
}

std::size_t skip_to_landmark(const FilmStrip::Contents& contents, std::size_t moment,
                             int direction) {
  std::size_t before = 0;
  for (const Landmark& landmark : contents.landmarks) {
    if (direction > 0 && landmark.moment > moment) return landmark.moment;
    if (landmark.moment < moment) before = landmark.moment;
  }
  return direction > 0 ? contents.history.size() - 1 : before;
}

FilmStrip::FilmStrip(Layer& layer, Box box, const Contents& contents)
    : layer_(layer),
      contents_(contents),
      whole_(box),
      lane_(box.cut_top(lane_height)),
      film_(box) {}

int FilmStrip::x_of(std::size_t moment) const {
  const Box track = film_.inset(film_border, 0);
  const std::size_t last = contents_.history.size() - 1;
  return last == 0 ? track.right() : track.x + static_cast<int>(moment * track.w / last);
}

std::size_t FilmStrip::moment_at(Point pointer) const {
  if (lane_.contains(pointer)) {
    const auto distance = [&](const Landmark& each) {
      return std::abs(x_of(each.moment) - pointer.x);
    };
    const auto nearest = std::ranges::min_element(contents_.landmarks, {}, distance);
    if (nearest != contents_.landmarks.end() && distance(*nearest) <= icon_side)
      return nearest->moment;
  }
  const Box track = film_.inset(film_border, 0);
  const auto along = static_cast<std::size_t>(std::clamp(pointer.x - track.x, 0, track.w));
  return (along * (contents_.history.size() - 1) + track.w / 2) / std::max(track.w, 1);
}

bool FilmStrip::scrub(std::size_t& moment) {
  const Input& input = layer_.input();
  const Control control = layer_.control(id, whole_);
  const auto last = std::ssize(contents_.history) - 1;
  auto wanted = static_cast<std::ptrdiff_t>(moment);
  if (control.focused) {
    wanted += layer_.take_step(Intent::left, Intent::right) *
              stride_for(input.repeats, contents_.history.size());
  }
  wanted += last * layer_.take_step(Intent::first, Intent::last);
  wanted -= static_cast<std::ptrdiff_t>(input.wheel);
  moment = std::clamp<std::ptrdiff_t>(wanted, 0, last);
  if (const int direction = layer_.take_step(Intent::previous, Intent::next); direction != 0) {
    moment = skip_to_landmark(contents_, moment, direction);
  }
  if (control.grabbed) moment = moment_at(*input.pointer);
  return control.pressed && !input.released;
}

void FilmStrip::draw_film(Gallery& gallery) {
  Canvas& canvas = layer_.canvas();
  const Theme& theme = canvas.theme();
  canvas.panel(film_, theme.panel, layer_.has_focus(id) ? theme.accent : theme.edge);
  for (int x = film_.x + film_border; x < film_.right() - film_border; x += sprocket_pitch) {
    canvas.fill({x, film_.y + 2, 3, 2}, theme.ink);
    canvas.fill({x, film_.bottom() - 4, 3, 2}, theme.ink);
  }
  const Box pictures = film_.inset(film_border);
  const int count = std::max(pictures.w / (pictures.h * 16 / 9), 1);
  for (int index = 0; index < count; ++index) {
    const Box frame = pictures.column(index, count, 2);
    canvas.picture(
        frame, gallery.thumbnail(contents_.slot, contents_.history[moment_at(frame.centre())].id));
  }
}

void FilmStrip::draw_landmarks(std::size_t moment) {
  std::vector<const Landmark*> ranked;
  for (const Landmark& landmark : contents_.landmarks) ranked.push_back(&landmark);
  std::ranges::stable_sort(ranked, std::greater(), [&](const Landmark* landmark) {
    return std::pair(landmark->moment == moment, landmark->rank);
  });
  std::vector<int> taken;
  for (const Landmark* landmark : ranked) {
    const int x = x_of(landmark->moment);
    layer_.canvas().fill({x, lane_.bottom() - 2, 1, 2}, landmark->color);
    if (std::ranges::any_of(taken, [&](int other) { return std::abs(other - x) <= icon_side; }))
      continue;
    taken.push_back(x);
    layer_.canvas().icon({x - icon_side / 2, lane_.y + 1, icon_side, icon_side}, landmark->icon,
                         landmark->color);
  }
}

void FilmStrip::draw(Gallery& gallery, std::size_t moment) {
  Canvas& canvas = layer_.canvas();
  const Theme& theme = canvas.theme();
  draw_film(gallery);
  draw_landmarks(moment);
  const int x = x_of(moment);
  Box later = film_.inset(film_border);
  later.cut_left(x - later.x);
  canvas.fill(later, faded(theme.ink, 0.6F));
  canvas.fill({x - 2, film_.y, 5, film_.h}, theme.ink);
  canvas.fill({x - 1, film_.y, 3, film_.h}, theme.text);
  for (const int y : {film_.y - 1, film_.bottom() - film_border - 1}) {
    canvas.panel({x - 4, y, 9, film_border + 2}, theme.text, theme.ink);
  }
}

}  // namespace save::ui
