#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <SDL.h>

#include "engine/sdl/bindings.hpp"
#include "engine/sdl/handles.hpp"

namespace engine {

enum class Device : std::uint8_t { keyboard, controller };

/// Turns SDL's events into the actions that are held in each tick. It opens controllers as they
/// are plugged in, and any of them plays.
class Controls {
 public:
  explicit Controls(Bindings bindings);

  const Bindings& bindings() const { return bindings_; }
  void set_bindings(Bindings bindings);

  /// Give it every event, in menus too. Returns whether the game should pause: the window lost the
  /// focus, or the controller in use was unplugged.
  bool handle(const SDL_Event& event);

  /// The actions for one tick: bit N for action N. Each press and each release shows for at least
  /// a tick, however quickly they came.
  std::uint32_t next_tick();

  /// Forgets what is held and waiting, so that the press that closes a menu does nothing in play.
  void release_all();

  /// The one that was used last.
  Device device() const { return device_; }
  /// What to press for an action on that device: "E", "A", "Cross".
  std::string label(std::size_t action) const;
  /// The one that was used last; null if there is none.
  SDL_GameController* controller() const;

 private:
  struct Pad {
    Owned<SDL_GameController> controller;
    std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons;
    std::array<int, SDL_CONTROLLER_AXIS_MAX> leaning{};  ///< -1, 0 or 1.
  };
  struct Action {
    bool held = false;      ///< Now.
    bool reported = false;  ///< In the last tick.
    int changes = 0;        ///< Between the two.
  };

  void plug_in(int device_index);
  bool unplug(SDL_JoystickID id);
  void on_key(const SDL_KeyboardEvent& event);
  void on_button(const SDL_ControllerButtonEvent& event);
  void on_axis(const SDL_ControllerAxisEvent& event);
  void use_pad(SDL_JoystickID id);
  bool is_held(const Binding& binding) const;
  void note_changes();

  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  Bindings bindings_;
  std::vector<Action> actions_;
  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::map<SDL_JoystickID, Pad> pads_;
  Device device_ = Device::keyboard;
  SDL_JoystickID pad_in_use_ = -1;
};

}  // namespace engine
