#include "game/app/gui/menu_input.hpp"

#include <algorithm>
#include <optional>

#include "game/state/input.hpp"

namespace game::app {
namespace {

constexpr int stick_engages = SDL_JOYSTICK_AXIS_MAX * 3 / 5;
constexpr int stick_releases = SDL_JOYSTICK_AXIS_MAX * 2 / 5;

std::optional<MenuKey> own_meaning(const SDL_Keysym& key) {
  switch (key.sym) {
    case SDLK_UP: return MenuKey::up;
    case SDLK_DOWN: return MenuKey::down;
    case SDLK_LEFT: return MenuKey::left;
    case SDLK_RIGHT: return MenuKey::right;
    case SDLK_PAGEUP: return MenuKey::page_up;
    case SDLK_PAGEDOWN: return MenuKey::page_down;
    case SDLK_HOME: return MenuKey::home;
    case SDLK_END: return MenuKey::end;
    case SDLK_BACKSPACE: return MenuKey::backspace;
    case SDLK_DELETE: return MenuKey::del;
    case SDLK_RETURN:
    case SDLK_KP_ENTER: return MenuKey::enter;
    case SDLK_SPACE: return MenuKey::space;
    case SDLK_ESCAPE: return MenuKey::escape;
    case SDLK_TAB: return (key.mod & KMOD_ALT) == 0 ? std::optional(MenuKey::tab) : std::nullopt;
    case SDLK_v: return (key.mod & KMOD_CTRL) != 0 ? std::optional(MenuKey::v) : std::nullopt;
    case SDLK_LCTRL:
    case SDLK_RCTRL: return MenuKey::control;
    default: return std::nullopt;
  }
}

std::optional<MenuKey> bound_meaning(SDL_Scancode key, const engine::Bindings& bindings) {
  constexpr std::pair<Button, MenuKey> meanings[] = {{Button::up, MenuKey::up},
                                                     {Button::down, MenuKey::down},
                                                     {Button::left, MenuKey::left},
                                                     {Button::right, MenuKey::right},
                                                     {Button::use, MenuKey::enter}};
  for (const auto& [button, meaning] : meanings) {
    if (std::ranges::count(bindings[static_cast<std::size_t>(button)].keys, key) != 0)
      return meaning;
  }
  return std::nullopt;
}

std::optional<MenuKey> pad_meaning(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return MenuKey::pad_up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return MenuKey::pad_down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return MenuKey::pad_left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return MenuKey::pad_right;
    case SDL_CONTROLLER_BUTTON_A: return MenuKey::pad_a;
    case SDL_CONTROLLER_BUTTON_B: return MenuKey::pad_b;
    case SDL_CONTROLLER_BUTTON_X: return MenuKey::pad_x;
    case SDL_CONTROLLER_BUTTON_Y: return MenuKey::pad_y;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return MenuKey::pad_left_shoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return MenuKey::pad_right_shoulder;
    default: return std::nullopt;
  }
}

ImVec2 point_at(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

void MenuInput::handle(const SDL_Event& event, MenuMode mode, const engine::Bindings& bindings) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return on_key(event.key, mode, bindings);
    case SDL_CONTROLLERAXISMOTION: return on_axis(event.caxis, mode);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const auto key = pad_meaning(event.cbutton.button)) {
        press(*key, event.type == SDL_CONTROLLERBUTTONDOWN, mode);
      }
      break;
    case SDL_TEXTINPUT:
      if (mode.open && !drops_text_) queue_.emplace_back(std::string(event.text.text));
      break;
    case SDL_MOUSEMOTION: queue_.emplace_back(point_at(event.motion.x, event.motion.y)); break;
    case SDL_MOUSEWHEEL: queue_.emplace_back(Wheel{event.wheel.preciseY}); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      queue_.emplace_back(point_at(event.button.x, event.button.y));
      queue_.emplace_back(Edge{MenuKey::mouse, event.type == SDL_MOUSEBUTTONDOWN});
      break;
    default: break;
  }
}

void MenuInput::press(MenuKey key, bool down, MenuMode mode) {
  if (mode.open || !down) queue_.emplace_back(Edge{key, down});
}

void MenuInput::on_key(const SDL_KeyboardEvent& event, MenuMode mode,
                       const engine::Bindings& bindings) {
  if (event.repeat != 0) return;
  const SDL_Scancode code = event.keysym.scancode;
  if (event.type == SDL_KEYUP) {
    if (const auto was = down_as_.extract(code)) press(was.mapped(), false, mode);
    drops_text_ = false;
    return;
  }
  const std::optional<MenuKey> own = own_meaning(event.keysym);
  const auto meaning = own || mode.typing ? own : bound_meaning(code, bindings);
  drops_text_ = meaning && !own;
  if (!meaning) return;
  down_as_[code] = *meaning;
  press(*meaning, true, mode);
}

void MenuInput::on_axis(const SDL_ControllerAxisEvent& event, MenuMode mode) {
  const bool across = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
  if (!across && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
  const auto key_for = [&](int lean) {
    if (across) return lean < 0 ? MenuKey::pad_left : MenuKey::pad_right;
    return lean < 0 ? MenuKey::pad_up : MenuKey::pad_down;
  };
  int& leaning = leaning_[event.axis];
  const int towards = event.value < 0 ? -1 : 1;
  const int lean =
      std::abs(event.value) >= (leaning == towards ? stick_releases : stick_engages) ? towards : 0;
  if (lean == leaning) return;
  if (leaning != 0) press(key_for(leaning), false, mode);
  if (lean != 0) press(key_for(lean), true, mode);
  leaning = lean;
}

void MenuInput::report(float density, float text_scale) {
  float wheel = 0;
  for (bool had_edge = false; !had_edge && !queue_.empty(); queue_.pop_front()) {
    const Item& item = queue_.front();
    if (const auto* edge = std::get_if<Edge>(&item)) {
      had_edge = held_[static_cast<std::size_t>(edge->key)] != edge->down;
      held_.set(static_cast<std::size_t>(edge->key), edge->down);
    } else if (const auto* point = std::get_if<ImVec2>(&item)) {
      pointer_ = {point->x * density, point->y * density};
    } else if (const auto* text = std::get_if<std::string>(&item)) {
      ImGui::GetIO().AddInputCharactersUTF8(text->c_str());
    } else {
      wheel += std::get<Wheel>(item).turn;
    }
  }
  report_input(held_, pointer_, wheel, text_scale);
}

}  // namespace game::app
