#include "save/ui/status_display.hpp"

#include <cmath>
#include <format>

namespace save::ui {
namespace {

constexpr int gear_side = 22;
constexpr int gear_teeth = 8;
constexpr double gear_radians_per_second = 1.2;
constexpr float gear_fade_seconds = 0.2F;

bool gear_covers(int x, int y, double turned) {
  constexpr double middle = (gear_side - 1) / 2.0;
  const double radius = std::hypot(x - middle, y - middle) / (gear_side / 2.0);
  const bool on_tooth = std::cos((std::atan2(y - middle, x - middle) - turned) * gear_teeth) > 0;
  return radius > 0.3 && radius < (on_tooth ? 0.98 : 0.72);
}

void draw_gear(Canvas& canvas, Point corner, ImU32 color) {
  const double turned = ImGui::GetTime() * gear_radians_per_second;
  for (int y = 0; y < gear_side; ++y) {
    for (int x = 0; x < gear_side; ++x) {
      if (gear_covers(x, y, turned)) canvas.fill({corner.x + x, corner.y + y, 1, 1}, color);
    }
  }
}

}  // namespace

void draw_warning(Canvas& canvas, Box& room, const Error& failure) {
  constexpr int width = 400;
  const Theme& theme = canvas.theme();
  const int text_height = std::min(canvas.height_of(failure.message(), width), 3 * line_height);
  const int height = line_height + text_height + 2 * gap;
  Box box = room.cut_top(height, gap).centred(width + 4 * gap, height);
  canvas.panel(box, theme.ink, theme.danger);
  box = box.inset(2 * gap, gap);
  canvas.text(box.cut_top(line_height), Icon::warning, "Your progress is not being saved",
              {.color = theme.danger, .bold = true});
  canvas.paragraph(box, failure.message());
}

void draw_short_warning(Canvas& canvas, Box room) {
  constexpr std::string_view text = "Saving has failed";
  const Box box =
      room.cut_bottom(line_height + gap).cut_right(canvas.width_of(text) + icon_side + 5 * gap);
  canvas.panel(box, canvas.theme().ink, canvas.theme().danger);
  canvas.text(box, Icon::warning, text, {canvas.theme().danger, Align::centre});
}

void SavingIcon::draw(Canvas& canvas, const Status& status) {
  const float change = ImGui::GetIO().DeltaTime / gear_fade_seconds;
  const bool wanted = status.show_icon && !status.failure;
  opacity_ = std::clamp(opacity_ + (wanted ? change : -change), 0.0F, 1.0F);
  if (opacity_ == 0) return;
  const Point corner{2 * gap, canvas.screen().h - gear_side - 2 * gap};
  draw_gear(canvas, {corner.x + 1, corner.y + 1}, faded(canvas.theme().ink, opacity_));
  draw_gear(canvas, corner, faded(canvas.theme().text, opacity_));
  canvas.animate();
}

std::vector<Summary::Line> describe_tiers(const Status& status) {
  using Micro = std::chrono::duration<double, std::micro>;
  using Milli = std::chrono::duration<double, std::milli>;
  using Seconds = std::chrono::duration<double>;
  return {
      {"Slot", status.slot ? status.slot->text : "none, so nothing is written"},
      {"Held back", status.held_back.empty() ? "no" : status.held_back},
      {"Live", std::format("{:.1f} s since a snapshot", Seconds(status.unsaved).count())},
      {"Snapshots", std::format("{} taken, {} waiting, last {:.1f} µs", status.snapshots,
                                status.waiting, Micro(status.snapshot_time).count())},
      {"Disk", std::format("{} written, {} KB, last {:.1f} ms", status.checkpoints,
                           status.bytes_written / 1000, Milli(status.write_time).count())},
      {"Last saved", status.last_saved ? std::format("tick {}, {} records", status.last_saved->tick,
                                                     status.last_saved->records)
                                       : "nothing yet"}};
}

}  // namespace save::ui
