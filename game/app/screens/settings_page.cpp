#include "game/app/screens/settings_page.hpp"

#include <format>

#include "engine/text.hpp"

namespace game::app {
namespace {

constexpr std::array write_intervals{1, 5, 15, 30, 60, Settings::longest_write_seconds};
constexpr int value_width = 130;

/// A row with a label at its left. Leaves `row` as the room for its value.
ui::Control setting_row(ui::Layer& layer, ui::Box& row, std::string_view label) {
  const ui::Theme& theme = layer.canvas().theme();
  const ui::Control control = layer.control(label, row);
  layer.canvas().panel(row, control.focused ? theme.raised : theme.panel,
                       control.focused ? theme.accent : 0);
  row = row.inset(2 * ui::gap, 0);
  row.cut_left(layer.canvas().text(row, label), ui::gap);
  return control;
}

/// A value between two arrows. Returns -1, 0 or 1.
int stepper(ui::Layer& layer, ui::Box row, std::string_view label, std::string_view value) {
  ui::Canvas& canvas = layer.canvas();
  const ui::Control control = setting_row(layer, row, label);
  ui::Box box = row.cut_right(value_width);
  const bool clicked_left =
      layer.input().released && layer.input().pointer && layer.input().pointer->x < box.centre().x;
  const ImU32 arrows = control.focused ? canvas.theme().accent : canvas.theme().edge;
  canvas.icon(box.cut_left(ui::icon_side), ui::Icon::back, arrows);
  canvas.icon(box.cut_right(ui::icon_side), ui::Icon::play, arrows);
  canvas.text(box, value, {canvas.theme().accent, ui::Align::centre});

  int step = control.focused ? layer.take_step(ui::Intent::left, ui::Intent::right) : 0;
  if (control.pressed) step = clicked_left ? -1 : 1;
  if (step != 0) layer.play(ui::Cue::move);
  return step;
}

int neighbouring_interval(int seconds, int step) {
  const auto place = std::ranges::lower_bound(write_intervals, seconds) - write_intervals.begin();
  return write_intervals.at(
      std::clamp<std::ptrdiff_t>(place + step, 0, std::ssize(write_intervals) - 1));
}

}  // namespace

void SettingsPage::draw_general(ui::Layer& layer, ui::Box box) {
  Settings& settings = shell_.settings;
  const auto row = [&] { return box.cut_top(ui::button_height, ui::gap); };

  const std::string volume = std::format("{}%", settings.volume * 100 / Settings::loudest);
  settings.volume =
      std::clamp(settings.volume + stepper(layer, row(), "Volume", volume), 0, Settings::loudest);
  if (stepper(layer, row(), "Full screen", settings.full_screen ? "On" : "Off") != 0) {
    settings.full_screen = !settings.full_screen;
  }
  const std::string interval = save::in_words(std::chrono::seconds(settings.write_seconds));
  if (const int step = stepper(layer, row(), "Write to disk every", interval); step != 0) {
    settings.write_seconds = neighbouring_interval(settings.write_seconds, step);
  }
  layer.canvas().text(box.cut_top(ui::line_height),
                      "About what a power cut can cost. A quest step is written at once.",
                      {layer.canvas().theme().muted, ui::Align::right});
}

void SettingsPage::draw_keys(ui::Layer& layer, ui::Box box) {
  constexpr int rows = (button_count + 1) / 2;
  const ui::Box heading = box.cut_top(ui::button_height, ui::gap);
  layer.canvas().text(heading, "Keys", {.bold = true});
  const auto cell = [&](int index) {
    const ui::Box row{box.x, box.y + index % rows * (ui::button_height + ui::gap), box.w,
                      ui::button_height};
    return row.column(index / rows, 2, ui::gap);
  };
  for (int button = 0; button < button_count; ++button) {
    ui::Box row = cell(button);
    if (setting_row(layer, row, button_names[button].title).pressed) {
      shell_.menus.open<KeyCapture>(shell_, button);
    }
    std::vector<std::string> keys;
    for (const SDL_Scancode key : shell_.settings.bindings[button].keys) {
      keys.push_back(engine::key_label(key));
    }
    layer.canvas().text(row, engine::joined(keys, ", "),
                        {layer.canvas().theme().accent, ui::Align::right});
  }
  if (layer.button(heading.column(1, 2, ui::gap), "Reset the keys", {ui::Icon::rewind})) {
    shell_.settings.bindings = default_bindings();
  }
}

void SettingsPage::draw(ui::Layer& layer) {
  constexpr int width = 520;
  constexpr int general_height = 3 * (ui::button_height + ui::gap) + ui::line_height;
  constexpr int keys_height = 6 * (ui::button_height + ui::gap);
  layer.prefer("Volume");
  const ui::PageFrame frame = layer.page("Settings");
  if (frame.back) close();
  ui::Box box = frame.body.centred(width, general_height + keys_height);
  draw_general(layer, box.cut_top(general_height, ui::gap));
  draw_keys(layer, box);
  layer.hints(frame.footer, {{ui::Intent::confirm, "Change"}, {ui::Intent::back, "Back"}});
}

void KeyCapture::draw(ui::Layer& layer) {
  constexpr int width = 260;
  ui::Box box = layer.dialog(button_names.at(button_).title, width, ui::button_height);
  const ui::Box cancel = box.cut_right(layer.button_width("Cancel"));
  layer.canvas().text(box, "Press a key for it.");
  if (layer.button(cancel, "Cancel") || layer.take(ui::Intent::back)) close();
}

bool KeyCapture::offer(SDL_Scancode key) {
  if (is_reserved(key)) return false;
  engine::rebind(shell_.settings.bindings, button_, key);
  close();
  return true;
}

}  // namespace game::app
