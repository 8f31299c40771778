#include "game/app/gui/gui.hpp"

#include "engine/file.hpp"
#include "engine/sdl/texture.hpp"

namespace game::app {
namespace {

/// ImGui's own windows get larger text for each time that the display is this high.
constexpr int pixels_per_text_scale = 700;

std::string font_bytes() {
  engine::Result<std::string> bytes = engine::read_file(KEEPSAKE_FONT);
  if (!bytes) throw std::runtime_error(describe(bytes.error()) + " (install fonts-unifont)");
  return std::move(*bytes);
}

}  // namespace

Gui::Gui(engine::Window& window) : window_(window), font_(window.renderer(), font_bytes()) {
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  connect_input();
}

void Gui::begin_frame(std::chrono::nanoseconds elapsed) {
  // A frame after a long sleep would otherwise finish every animation that it begins.
  constexpr float longest_frame = 0.1F;
  constexpr float shortest_frame = 1e-6F;
  engine::Size pixels;
  engine::Size points;
  SDL_GetRendererOutputSize(window_.renderer(), &pixels.w, &pixels.h);
  SDL_GetWindowSize(window_.handle(), &points.w, &points.h);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(pixels.w), static_cast<float>(pixels.h)};
  io.DeltaTime =
      std::clamp(std::chrono::duration<float>(elapsed).count(), shortest_frame, longest_frame);
  input_.report(io.DisplaySize.x / static_cast<float>(std::max(points.w, 1)),
                static_cast<float>(std::max(pixels.h / pixels_per_text_scale, 1)));
  font_.before_frame();
  ImGui::NewFrame();
}

void Gui::end_frame(std::span<const save::ui::Shown> text) {
  ImGui::Render();
  for (const save::ui::Shown& shown : text) font_.require(shown.text);
}

void Gui::paint() {
  font_.before_painting();
  const ImDrawData& frame = *ImGui::GetDrawData();
  for (int index = 0; index < frame.CmdListsCount; ++index) paint_list(*frame.CmdLists[index]);
  SDL_RenderSetClipRect(window_.renderer(), nullptr);
}

void Gui::paint_list(const ImDrawList& list) {
  constexpr int stride = sizeof(ImDrawVert);
  for (const ImDrawCmd& command : list.CmdBuffer) {
    const ImVec4 edges = command.ClipRect;
    const SDL_Rect clip{static_cast<int>(edges.x), static_cast<int>(edges.y),
                        static_cast<int>(edges.z - edges.x), static_cast<int>(edges.w - edges.y)};
    if (command.ElemCount == 0 || clip.w <= 0 || clip.h <= 0) continue;
    const ImDrawVert& first = list.VtxBuffer.Data[command.VtxOffset];
    SDL_RenderSetClipRect(window_.renderer(), &clip);
    SDL_RenderGeometryRaw(window_.renderer(), to_texture(command.GetTexID()), &first.pos.x, stride,
                          reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                          stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                          list.IdxBuffer.Data + command.IdxOffset,
                          static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
  }
}

ImTextureID Gui::make_texture(const engine::Image& image) {
  return to_id(engine::make_texture(window_.renderer(), image).release());
}

void Gui::free_texture(ImTextureID id) { SDL_DestroyTexture(to_texture(id)); }

}  // namespace game::app
