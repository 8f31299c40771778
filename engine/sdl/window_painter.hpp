#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <SDL.h>

#include "engine/atlas.hpp"
#include "engine/draw_list.hpp"
#include "engine/sdl/handles.hpp"

namespace engine {

/// Paints draw lists with an SDL_Renderer: at the view's own size, and then enlarged in one copy,
/// so that a frame costs about the same in any window.
///
/// Where the renderer cannot blend as needed, which is so of SDL's software one, the small picture
/// comes from `paint` instead.
class WindowPainter {
 public:
  /// Both must outlive it. Make a new one when the atlas changes, and on SDL_RENDER_DEVICE_RESET.
  WindowPainter(SDL_Renderer* renderer, const Atlas& atlas);

  /// Covers the window from its top left corner. Menus may be drawn on top before it is presented.
  void draw(const DrawList& list, std::int32_t scale);

  /// Otherwise the picture comes from `paint`.
  bool uses_renderer() const { return uses_renderer_; }

 private:
  void resize(Size size);
  void render(const DrawList& list);
  void begin(SDL_Texture* target, Color color);
  void render_quads(const Quads& quads, std::optional<Blend> forced = {});
  void add_vertices(const Quad& quad, Blend blend);
  void flush(std::int32_t page, bool multiplies);
  SDL_Texture* page_texture(std::int32_t page);

  SDL_Renderer* renderer_;
  const Atlas& atlas_;
  bool uses_renderer_;
  std::vector<Owned<SDL_Texture>> pages_;  ///< Each is uploaded when it is first drawn from.
  Size size_;
  Owned<SDL_Texture> frame_;
  Owned<SDL_Texture> light_;
  std::vector<SDL_Vertex> vertices_;
};

}  // namespace engine
