#pragma once

// All that differs between the versions of Dear ImGui.

#include <bitset>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <SDL.h>
#include <imgui.h>

#include "engine/sdl/handles.hpp"
#include "game/app/gui/menu_key.hpp"

namespace game::app {

using MenuKeys = std::bitset<static_cast<std::size_t>(MenuKey::mouse) + 1>;

ImTextureID to_id(SDL_Texture* texture);
SDL_Texture* to_texture(ImTextureID id);

/// Sets up the current context's input and clipboard.
void connect_input();

/// Call before each ImGui::NewFrame(). `text_scale` is for ImGui's own windows.
void report_input(const MenuKeys& held, ImVec2 pointer, float wheel, float text_scale);

/// The current context's font. Its texture holds only the letters that have been needed.
class Font {
 public:
  /// `bytes` is a font file whose letters are 16 pixels high.
  Font(SDL_Renderer* renderer, std::string bytes);

  /// The letters of `text` will be there from the next frame on.
  void require(std::string_view text);
  bool is_complete() const { return complete_; }

  /// For when the renderer has lost its textures.
  void renew();

  void before_frame();
  void before_painting();

 private:
  void add_to_atlas();

  SDL_Renderer* renderer_;
  std::string bytes_;
  ImFontGlyphRangesBuilder letters_;
  ImVector<ImWchar> ranges_;
  bool complete_ = false;
  std::vector<engine::Owned<SDL_Texture>> textures_;
};

}  // namespace game::app
