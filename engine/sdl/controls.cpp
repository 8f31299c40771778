#include "engine/sdl/controls.hpp"

#include <cassert>
#include <cstdlib>

namespace engine {
namespace {

/// Two thresholds, so that a stick resting at one of them does not chatter.
constexpr int lean_begins = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
constexpr int lean_ends = SDL_JOYSTICK_AXIS_MAX * 3 / 10;

/// Two whole taps. More than that between ticks is a stall, and would only be felt as lag.
constexpr int max_waiting_changes = 4;

}  // namespace

Controls::Controls(Bindings bindings) {
  set_bindings(std::move(bindings));
  for (int index = 0; index < SDL_NumJoysticks(); ++index) plug_in(index);
}

void Controls::set_bindings(Bindings bindings) {
  assert(bindings.size() <= 32 && "an action is one bit of next_tick()");
  bindings_ = std::move(bindings);
  release_all();
}

bool Controls::handle(const SDL_Event& event) {
  bool should_pause = false;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(event.key); break;
    case SDL_MOUSEBUTTONDOWN: device_ = Device::keyboard; break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: on_button(event.cbutton); break;
    case SDL_CONTROLLERAXISMOTION: on_axis(event.caxis); break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: should_pause = unplug(event.cdevice.which); break;
    case SDL_WINDOWEVENT:
      should_pause = event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                     event.window.event == SDL_WINDOWEVENT_MINIMIZED;
      break;
    default: return false;
  }
  if (should_pause) release_all();
  note_changes();
  return should_pause;
}

void Controls::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (pads_.contains(id)) return;
  Owned<SDL_GameController> controller(SDL_GameControllerOpen(device_index));
  if (controller) pads_[id].controller = std::move(controller);
}

bool Controls::unplug(SDL_JoystickID id) {
  pads_.erase(id);
  if (device_ != Device::controller || pad_in_use_ != id) return false;
  device_ = Device::keyboard;
  return true;
}

void Controls::on_key(const SDL_KeyboardEvent& event) {
  if (event.repeat != 0) return;
  keys_.set(event.keysym.scancode, event.type == SDL_KEYDOWN);
  if (event.type == SDL_KEYDOWN) device_ = Device::keyboard;
}

void Controls::on_button(const SDL_ControllerButtonEvent& event) {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end() || event.button >= SDL_CONTROLLER_BUTTON_MAX) return;
  pad->second.buttons.set(event.button, event.type == SDL_CONTROLLERBUTTONDOWN);
  if (event.type == SDL_CONTROLLERBUTTONDOWN) use_pad(event.which);
}

void Controls::on_axis(const SDL_ControllerAxisEvent& event) {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end() || event.axis >= SDL_CONTROLLER_AXIS_MAX) return;
  int& leaning = pad->second.leaning[event.axis];
  const int direction = event.value < 0 ? -1 : 1;
  const bool continues = leaning == direction;
  leaning = std::abs(event.value) >= (continues ? lean_ends : lean_begins) ? direction : 0;
  if (leaning != 0 && !continues) use_pad(event.which);
}

void Controls::use_pad(SDL_JoystickID id) {
  device_ = Device::controller;
  pad_in_use_ = id;
}

bool Controls::is_held(const Binding& binding) const {
  for (const SDL_Scancode key : binding.keys) {
    if (keys_.test(key)) return true;
  }
  for (const auto& [id, pad] : pads_) {
    for (const SDL_GameControllerButton button : binding.buttons) {
      if (pad.buttons.test(button)) return true;
    }
    for (const Lean lean : binding.leans) {
      if (pad.leaning.at(lean.axis) == (lean.positive ? 1 : -1)) return true;
    }
  }
  return false;
}

void Controls::note_changes() {
  for (std::size_t i = 0; i < actions_.size(); ++i) {
    Action& action = actions_[i];
    if (is_held(bindings_[i]) == action.held) continue;
    action.held = !action.held;
    action.changes += action.changes < max_waiting_changes ? 1 : -1;
  }
}

std::uint32_t Controls::next_tick() {
  std::uint32_t held = 0;
  for (std::size_t i = 0; i < actions_.size(); ++i) {
    Action& action = actions_[i];
    if (action.changes > 0) {
      --action.changes;
      action.reported = !action.reported;
    }
    if (action.reported) held |= 1U << i;
  }
  return held;
}

void Controls::release_all() {
  keys_.reset();
  for (auto& [id, pad] : pads_) {
    pad.buttons.reset();
    pad.leaning.fill(0);
  }
  actions_.assign(bindings_.size(), {});
}

SDL_GameController* Controls::controller() const {
  if (pads_.empty()) return nullptr;
  const auto used = pads_.find(pad_in_use_);
  return (used != pads_.end() ? used : pads_.begin())->second.controller.get();
}

std::string Controls::label(std::size_t action) const {
  const Binding& binding = bindings_.at(action);
  if (device_ == Device::controller && !binding.buttons.empty()) {
    return button_label(binding.buttons.front(), SDL_GameControllerGetType(controller()));
  }
  return binding.keys.empty() ? "" : key_label(binding.keys.front());
}

}  // namespace engine
