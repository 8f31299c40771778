#pragma once

#include <chrono>
#include <memory>
#include <span>

#include "engine/sdl/window.hpp"
#include "game/app/gui/menu_input.hpp"
#include "save/ui/widgets/canvas.hpp"

namespace game::app {

/// Dear ImGui in an engine::Window. Debian's build of it has no back end for SDL_Renderer.
class Gui {
 public:
  /// Throws if the font cannot be read.
  explicit Gui(engine::Window& window);

  void handle(const SDL_Event& event, MenuMode mode, const engine::Bindings& bindings) {
    input_.handle(event, mode, bindings);
  }

  void begin_frame(std::chrono::nanoseconds elapsed);
  void end_frame(std::span<const save::ui::Shown> text);
  /// Paints the frame that was last ended.
  void paint();

  /// Whether the next frame will have more input or more letters than this one.
  bool is_busy() const { return !input_.is_empty() || !font_.is_complete(); }

  ImTextureID make_texture(const engine::Image& image);
  static void free_texture(ImTextureID id);
  void renew_textures() { font_.renew(); }

 private:
  void paint_list(const ImDrawList& list);

  engine::Window& window_;
  std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context_{ImGui::CreateContext(),
                                                                           ImGui::DestroyContext};
  Font font_;
  MenuInput input_;
};

}  // namespace game::app
