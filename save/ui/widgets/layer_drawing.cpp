// How buttons, prompts, pages and dialogs look.

#include "save/ui/widgets/layer.hpp"

namespace save::ui {
namespace {

constexpr int button_padding = 8;
constexpr int page_margin = 10;
constexpr int widest_page = 900;
constexpr int tallest_page = 580;
constexpr int dialog_padding = 12;
constexpr float backdrop_opacity = 0.93F;
constexpr float scrim_opacity = 0.7F;

std::string_view key_name(Intent intent) {
  switch (intent) {
    case Intent::confirm: return "Enter";
    case Intent::back: return "Esc";
    case Intent::erase: return "Backspace";
    case Intent::shortcut: return "Tab";
    case Intent::remove: return "Del";
    case Intent::previous: return "PgUp";
    case Intent::next: return "PgDn";
    default: return {};
  }
}

std::string xbox_name(Intent intent) {
  switch (intent) {
    case Intent::confirm: return "A";
    case Intent::back: return "B";
    case Intent::erase: return "X";
    case Intent::shortcut: return "Y";
    case Intent::previous: return "LB";
    case Intent::next: return "RB";
    default: return {};
  }
}

/// The name of an intent's key or button, or empty if the device has none. `left` and `previous`
/// give the name of the pair that they belong to.
std::string prompt_for(Intent intent, Device device, const Host& host) {
  const auto name = [&](Intent one) {
    if (device == Device::keyboard) return std::string(key_name(one));
    return host.name_button ? host.name_button(one) : xbox_name(one);
  };
  if (intent == Intent::left) return "< >";
  return intent == Intent::previous ? name(intent) + ' ' + name(Intent::next) : name(intent);
}

}  // namespace

int Layer::button_width(std::string_view label, Icon icon) const {
  return canvas_.width_of(label) + 2 * button_padding + (icon == Icon::none ? 0 : icon_side + gap);
}

bool Layer::button(Box box, std::string_view label, const ButtonStyle& style) {
  const Theme& theme = canvas_.theme();
  const Control state =
      style.enabled ? control(style.id.empty() ? label : style.id, box) : Control();
  const ImU32 lit = style.dangerous ? theme.danger : theme.accent;
  ImU32 lettering = style.primary ? lit : theme.text;
  if (!style.enabled) {
    canvas_.outline(box, theme.raised);
    lettering = theme.edge;
  } else {
    canvas_.panel(box.moved({0, 1}), theme.ink);
    if (state.grabbed) box = box.moved({0, 1});
    canvas_.panel(box, state.focused ? lit : theme.raised, style.primary ? lit : 0);
    if (state.focused) lettering = theme.ink;
  }
  canvas_.text(box.inset(2, 0), style.icon, label, {lettering, Align::centre});
  if (state.pressed) play(Cue::confirm);
  return state.pressed;
}

void Layer::hints(Box box, std::initializer_list<Hint> hints) {
  const Theme& theme = canvas_.theme();
  for (const Hint& hint : hints) {
    const std::string name = prompt_for(hint.intent, device_, canvas_.host());
    if (name.empty() || hint.action.empty()) continue;
    const Box cap = box.cut_left(std::max(canvas_.width_of(name) + 2 * gap, line_height), gap);
    canvas_.panel(cap.centred(cap.w, line_height), theme.panel, theme.raised);
    canvas_.text(cap.moved({1, 0}), name, {theme.muted, Align::centre});
    box.cut_left(canvas_.text(box, hint.action, {theme.muted}), 3 * gap);
  }
}

PageFrame Layer::page(std::string_view title) {
  const Theme& theme = canvas_.theme();
  canvas_.fill(canvas_.screen(), faded(theme.ink, backdrop_opacity));
  PageFrame frame;
  frame.body =
      canvas_.screen().inset(page_margin, page_margin - gap).centred(widest_page, tallest_page);
  frame.tools = frame.body.cut_top(button_height, 2 * gap);
  frame.footer = frame.body.cut_bottom(line_height, gap + 2);
  const Box back = frame.tools.cut_left(button_width("Back", Icon::back), 3 * gap);
  frame.back = button(back, "Back", {.icon = Icon::back}) || take(Intent::back);
  frame.tools.cut_left(canvas_.text(frame.tools, title, {.color = theme.accent, .bold = true}),
                       3 * gap);
  return frame;
}

Box Layer::dialog(std::string_view title, int width, int height) {
  const Theme& theme = canvas_.theme();
  constexpr int title_height = line_height + 2 * gap;
  canvas_.fill(canvas_.screen(), faded(theme.ink, scrim_opacity));
  const Box frame = canvas_.screen().inset(gap).centred(width + 2 * dialog_padding,
                                                        height + title_height + 2 * dialog_padding);
  canvas_.panel(frame.inset(-2).moved({0, 1}), theme.ink);
  canvas_.panel(frame, theme.panel, theme.frame);
  canvas_.outline(frame.inset(1), theme.frame);
  Box inside = frame.inset(dialog_padding);
  canvas_.text(inside.cut_top(line_height, 2 * gap), title, {.color = theme.accent, .bold = true});
  return inside;
}

}  // namespace save::ui
