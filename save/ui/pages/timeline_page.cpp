#include "save/ui/pages/timeline_page.hpp"

#include "save/ui/pages/card.hpp"
#include "save/ui/pages/slot_actions.hpp"
#include "save/ui/text.hpp"
#include "save/ui/widgets/name_entry.hpp"

namespace save::ui {
namespace {

constexpr int least_summary_width = 220;
constexpr int least_summary_height = 180;
constexpr Point usual_picture{320, 180};

/// The size in `room` at which pixel art is enlarged by a whole number, and cropped little or not
/// at all.
Point whole_size(Point room, Point pixels, int scale) {
  const auto times = [&](int units, int side) { return (units * scale + side * 3 / 10) / side; };
  const int zoom = std::max(std::min(times(room.x, pixels.x), times(room.y, pixels.y)), 1);
  return {std::min(room.x, pixels.x * zoom / scale), std::min(room.y, pixels.y * zoom / scale)};
}

}  // namespace

TimelinePage::TimelinePage(PageContext& context, Slot slot)
    : context_(context),
      slot_(std::move(slot)),
      history_(context, [&context, id = slot_.id] { return context.keeper.history(id); }),
      gallery_(context.keeper) {}

/// Ends the history with the running game, if that is in this slot and is not its last checkpoint.
/// It borrows that checkpoint's id, and so its pictures.
void TimelinePage::add_the_present() {
  const Status status = context_.keeper.status();
  const bool is_ahead =
      status.unsaved > Duration() || status.waiting > 0 || status.failure || slot_.diverged();
  ends_unsaved_ = status.slot == slot_.id && is_ahead && !history_.rows.empty();
  if (!ends_unsaved_) return;
  const Checkpoint& last = history_.rows.back();
  history_.rows.push_back({.id = last.id,
                           .played = last.played + status.unsaved,
                           .saved_at = system_time(),
                           .summary = std::make_shared<const Summary>(
                               Summary{"Now", {{"Not saved yet", status.held_back}}})});
}

void TimelinePage::resume() {
  if (is_latest() && slot_.id == context_.keeper.current()) return context_.menus.close_all();
  play_moment(context_, slot_, checkpoint().id);
}

void TimelinePage::take_history(const Theme& theme, std::optional<CheckpointId> shown) {
  add_the_present();
  const std::vector<Checkpoint>& rows = history_.rows;
  landmarks_ = landmarks_of(rows, theme);
  const auto same =
      std::ranges::find_if(rows, [&](const Checkpoint& each) { return each.id == shown; });
  moment_ = same == rows.end() ? rows.size() - 1 : same - rows.begin();
}

void TimelinePage::draw_picture(Canvas& canvas, Box& box) {
  const Picture stored = gallery_.thumbnail(slot_.id, history_.rows.back().id);
  Picture picture = gallery_.painting(slot_.id, checkpoint().id);
  if (picture == nullptr) picture = gallery_.last_painting() ? gallery_.last_painting() : stored;

  const Point room{box.w - least_summary_width - 2 * gap, box.h};
  const Point pixels = picture ? Point{picture->width, picture->height} : usual_picture;
  const int width = std::min(room.x, room.y * pixels.x / pixels.y);
  const Point size = canvas.theme().pixel_art ? whole_size(room, pixels, canvas.scale())
                                              : Point{width, width * pixels.y / pixels.x};
  box = box.centred(box.w, std::max(size.y, least_summary_height));
  const Box frame = box.cut_left(size.x, 2 * gap).centred(size.x, size.y);
  canvas.picture(frame, picture, faded(IM_COL32_WHITE, is_unsaved() ? 0.35F : 1));
  canvas.outline(frame.inset(-1), canvas.theme().edge);
}

/// The last few landmarks up to this moment, newest first.
void TimelinePage::draw_story(Canvas& canvas, Box box) const {
  const Theme& theme = canvas.theme();
  canvas.fill(box.cut_top(1, gap), theme.raised);
  for (std::size_t i = landmarks_.size(); i-- > 0;) {
    const Landmark& landmark = landmarks_[i];
    if (landmark.moment > moment_) continue;
    if (box.h < line_height) return;
    Box row = box.cut_top(line_height);
    const ImU32 color = landmark.moment == moment_ ? theme.text : theme.muted;
    const std::string time = play_time(history_.rows[landmark.moment].played);
    canvas.icon(row.cut_left(icon_side, gap + 2), landmark.icon, landmark.color);
    row.cut_right(canvas.text(row, time, {color, Align::right}), 2 * gap);
    canvas.text(row, landmark.text, {color});
  }
}

void TimelinePage::draw_summary(Canvas& canvas, Box box) const {
  const Theme& theme = canvas.theme();
  const Checkpoint& moment = checkpoint();
  canvas.panel(box.inset(0, -1), theme.panel);
  box = box.inset(2 * gap, gap + 2);

  Box top = box.cut_top(line_height);
  top.cut_right(canvas.text(top, Icon::clock, play_time(moment.played), {.align = Align::right}),
                gap);
  canvas.text(top, moment.summary->place, {.color = theme.accent, .bold = true});
  const std::string last_word =
      slot_.status == Slot::Status::unreadable ? "Last readable" : "Latest";
  const Duration before = history_.rows.back().played - moment.played;
  draw_lines(canvas, box,
             {{human_date(moment.saved_at, system_time()),
               is_latest() ? last_word : in_words(before) + " back"}});
  box.cut_top(gap);
  draw_lines(canvas, box, moment.summary->lines);
  if (const std::string caution = context_.caution(moment).text; !caution.empty()) {
    canvas.text(box.cut_top(line_height), Icon::warning, caution, {theme.warning});
  }
  box.cut_top(gap);
  if (box.h > line_height) draw_story(canvas, box);
}

void TimelinePage::set_bookmark(CheckpointId at, std::optional<std::string> name) {
  context_.then("Changing the bookmark",
                context_.keeper.set_bookmark(slot_.id, at, std::move(name)),
                [&context = context_](auto) { context.note_change(); });
}

void TimelinePage::name_bookmark() {
  const Checkpoint& moment = checkpoint();
  const bool named = moment.bookmark && !moment.bookmark->empty();
  const auto set = [this, at = moment.id](const std::string& name) { set_bookmark(at, name); };
  context_.open<NameEntry>(NameEntry::Request{
      "Name this bookmark", named ? *moment.bookmark : moment.summary->place, set});
}

void TimelinePage::draw_buttons(Layer& layer, Box row) {
  const auto button = [&](std::string_view label, const ButtonStyle& style) {
    return layer.button(row.cut_left(layer.button_width(label, style.icon), gap), label, style);
  };
  const Checkpoint& moment = checkpoint();
  if (layer.has_focus(FilmStrip::id) && layer.take(Intent::down)) layer.focus("Resume here");
  if (button("Resume here", {.icon = Icon::play, .primary = true})) resume();
  if (button("Branch", {Icon::branch, !is_unsaved()})) play_branch(context_, slot_, moment.id);
  const ButtonStyle ribbon{
      .icon = Icon::ribbon, .enabled = !slot_.in_use && !is_unsaved(), .id = "Bookmark"};
  if (button(moment.bookmark ? "Rename" : "Bookmark", ribbon) ||
      (ribbon.enabled && layer.take(Intent::shortcut))) {
    name_bookmark();
  }
  if (moment.bookmark && button("Remove", {Icon::bin, !slot_.in_use, false, true})) {
    set_bookmark(moment.id, std::nullopt);
  }

  const auto skip = [&](std::string_view label, Icon icon, int direction) {
    if (layer.button(row.cut_right(layer.button_width(label, icon), gap), label, {icon})) {
      moment_ = skip_to_landmark(contents(), moment_, direction);
    }
  };
  skip("Later", Icon::play, 1);
  skip("Earlier", Icon::back, -1);
}

void TimelinePage::draw_history(Layer& layer, Box box) {
  constexpr int roomy = 420;
  const Box buttons = box.cut_bottom(button_height, gap + 2);
  const int strip_height = FilmStrip::least_height + (box.h < roomy ? 0 : line_height);
  FilmStrip strip(layer, box.cut_bottom(strip_height, gap), contents());
  if (strip.scrub(moment_)) resume();
  draw_buttons(layer, buttons);
  strip.draw(gallery_, moment_);
  draw_picture(layer.canvas(), box);
  draw_summary(layer.canvas(), box);
}

void TimelinePage::draw(Layer& layer) {
  Canvas& canvas = layer.canvas();
  const auto shown = history_.rows.empty() ? std::nullopt : std::optional(checkpoint().id);
  if (history_.update(context_)) take_history(canvas.theme(), shown);
  layer.prefer(FilmStrip::id);
  const PageFrame frame = layer.page("Timeline");
  if (frame.back) close();
  canvas.text(frame.tools, title_of(slot_));
  const bool on_film = layer.has_focus(FilmStrip::id);
  layer.hints(frame.footer, {{Intent::left, on_film ? "Scrub" : ""},
                             {Intent::previous, "Skip"},
                             {Intent::confirm, on_film ? "Resume here" : "Choose"},
                             {Intent::shortcut, is_unsaved() ? "" : "Bookmark"},
                             {Intent::back, "Back"}});
  if (!history_.has_arrived()) layer.control(FilmStrip::id, frame.body);
  if (history_.draw_wait_or_failure(canvas, frame.body)) return;
  if (history_.rows.empty()) {
    return draw_empty_state(canvas, frame.body, Icon::clock, "No history",
                            "Nothing in this save can be read.");
  }
  draw_history(layer, frame.body);
  gallery_.update(canvas);
}

}  // namespace save::ui
