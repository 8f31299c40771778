#pragma once

#include <cfloat>
#include <deque>
#include <map>
#include <string>
#include <variant>

#include "engine/sdl/bindings.hpp"
#include "game/app/gui/imgui_version.hpp"

namespace game::app {

/// What the menus are doing when an event comes.
struct MenuMode {
  bool open = false;    ///< Otherwise presses are for the game alone.
  bool typing = false;  ///< Otherwise the keys that move and use in the game do so here too.
};

/// Hands SDL's events to ImGui. A frame gets at most one press or release, so that none is lost
/// however slow the frames are.
class MenuInput {
 public:
  void handle(const SDL_Event& event, MenuMode mode, const engine::Bindings& bindings);

  /// Call before each ImGui::NewFrame(). `density` is the pixels in one of the window's points.
  void report(float density, float text_scale);

  bool is_empty() const { return queue_.empty(); }

 private:
  struct Edge {
    MenuKey key;
    bool down;
  };
  struct Wheel {
    float turn;
  };
  using Item = std::variant<Edge, Wheel, ImVec2, std::string>;

  void press(MenuKey key, bool down, MenuMode mode);
  void on_key(const SDL_KeyboardEvent& event, MenuMode mode, const engine::Bindings& bindings);
  void on_axis(const SDL_ControllerAxisEvent& event, MenuMode mode);

  std::deque<Item> queue_;
  std::map<SDL_Scancode, MenuKey> down_as_;  ///< What each held key meant when it was pressed.
  std::map<int, int> leaning_;               ///< -1, 0 or 1, by axis.
  bool drops_text_ = false;                  ///< The last key did something else than type.
  MenuKeys held_;
  ImVec2 pointer_{-FLT_MAX, -FLT_MAX};
};

}  // namespace game::app
