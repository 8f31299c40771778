#include "game/app/gui/imgui_version.hpp"

#include <array>

#include "engine/sdl/texture.hpp"
#include "save/ui/widgets/box.hpp"
#include "save/ui/widgets/unicode.hpp"

#if IMGUI_VERSION_NUM >= 18700 && IMGUI_VERSION_NUM < 19200
#error "The game needs Dear ImGui 1.86, or 1.92 or later."
#endif

namespace game::app {
namespace {

/// The first of MenuKey, in its order.
constexpr std::array keyboard_keys{
    ImGuiKey_UpArrow,  ImGuiKey_DownArrow, ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_PageUp,
    ImGuiKey_PageDown, ImGuiKey_Home,      ImGuiKey_End,       ImGuiKey_Backspace,  ImGuiKey_Delete,
    ImGuiKey_Enter,    ImGuiKey_Space,     ImGuiKey_Escape,    ImGuiKey_Tab,        ImGuiKey_V};

constexpr auto control_key = static_cast<std::size_t>(MenuKey::control);
constexpr auto first_pad_button = static_cast<std::size_t>(MenuKey::pad_up);
constexpr auto mouse_button = static_cast<std::size_t>(MenuKey::mouse);

/// ImGui keeps the pointer until it asks again.
const char* clipboard_text() {
  static std::unique_ptr<char, decltype(&SDL_free)> text(nullptr, SDL_free);
  text.reset(SDL_GetClipboardText());
  return text.get();
}

engine::Owned<SDL_Texture> upload(SDL_Renderer* renderer, const void* rgba, engine::Size size) {
  engine::Image image = engine::Image::filled(size);
  std::copy_n(static_cast<const engine::Color*>(rgba), image.colors().size(),
              image.colors().begin());
  return engine::make_texture(renderer, image);
}

}  // namespace

void Font::add_to_atlas() {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = config.OversampleV = 1;
  config.PixelSnapH = true;
  config.GlyphOffset.y = -1;  // Unifont's capitals sit low in their line.
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes_.data(), static_cast<int>(bytes_.size()),
                                             save::ui::line_height, &config, ranges_.Data);
  complete_ = true;
}

#if IMGUI_VERSION_NUM >= 19200

ImTextureID to_id(SDL_Texture* texture) { return reinterpret_cast<std::uintptr_t>(texture); }
SDL_Texture* to_texture(ImTextureID id) { return reinterpret_cast<SDL_Texture*>(id); }

void connect_input() {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_HasGamepad;
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return clipboard_text();
  };
}

void report_input(const MenuKeys& held, ImVec2 pointer, float wheel, float text_scale) {
  constexpr std::array pad_buttons{ImGuiKey_GamepadDpadUp,   ImGuiKey_GamepadDpadDown,
                                   ImGuiKey_GamepadDpadLeft, ImGuiKey_GamepadDpadRight,
                                   ImGuiKey_GamepadFaceDown, ImGuiKey_GamepadFaceRight,
                                   ImGuiKey_GamepadFaceLeft, ImGuiKey_GamepadFaceUp,
                                   ImGuiKey_GamepadL1,       ImGuiKey_GamepadR1};
  ImGuiIO& io = ImGui::GetIO();
  for (std::size_t key = 0; key < keyboard_keys.size(); ++key) {
    io.AddKeyEvent(keyboard_keys[key], held[key]);
  }
  for (std::size_t button = 0; button < pad_buttons.size(); ++button) {
    io.AddKeyEvent(pad_buttons[button], held[first_pad_button + button]);
  }
  io.AddKeyEvent(ImGuiMod_Ctrl, held[control_key]);
  io.AddMousePosEvent(pointer.x, pointer.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, held[mouse_button]);
  io.AddMouseWheelEvent(0, wheel);
  ImGui::GetStyle().FontScaleMain = text_scale;
}

// ImGui adds letters by itself, as they are drawn.
Font::Font(SDL_Renderer* renderer, std::string bytes)
    : renderer_(renderer), bytes_(std::move(bytes)) {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  add_to_atlas();
}

void Font::require(std::string_view /*text*/) {}
void Font::before_frame() {}

void Font::renew() {
  for (ImTextureData* data : ImGui::GetPlatformIO().Textures) {
    if (data->Status == ImTextureStatus_OK) data->SetStatus(ImTextureStatus_WantCreate);
  }
}

void Font::before_painting() {
  for (ImTextureData* data : ImGui::GetPlatformIO().Textures) {
    if (data->Status == ImTextureStatus_OK || data->Status == ImTextureStatus_Destroyed) continue;
    std::erase_if(textures_, [&](auto& texture) { return to_id(texture.get()) == data->TexID; });
    if (data->Status == ImTextureStatus_WantDestroy) {
      data->SetTexID(ImTextureID_Invalid);
      data->SetStatus(ImTextureStatus_Destroyed);
    } else {
      textures_.push_back(upload(renderer_, data->GetPixels(), {data->Width, data->Height}));
      data->SetTexID(to_id(textures_.back().get()));
      data->SetStatus(ImTextureStatus_OK);
    }
  }
}

#else

ImTextureID to_id(SDL_Texture* texture) { return texture; }
SDL_Texture* to_texture(ImTextureID id) { return static_cast<SDL_Texture*>(id); }

void connect_input() {
  ImGuiIO& io = ImGui::GetIO();
  for (int key = 0; key < ImGuiKey_COUNT; ++key) io.KeyMap[key] = key;
  io.GetClipboardTextFn = [](void*) { return clipboard_text(); };
}

void report_input(const MenuKeys& held, ImVec2 pointer, float wheel, float text_scale) {
  constexpr std::array pad_buttons{ImGuiNavInput_DpadUp,    ImGuiNavInput_DpadDown,
                                   ImGuiNavInput_DpadLeft,  ImGuiNavInput_DpadRight,
                                   ImGuiNavInput_Activate,  ImGuiNavInput_Cancel,
                                   ImGuiNavInput_Menu,      ImGuiNavInput_Input,
                                   ImGuiNavInput_FocusPrev, ImGuiNavInput_FocusNext};
  ImGuiIO& io = ImGui::GetIO();
  for (std::size_t key = 0; key < keyboard_keys.size(); ++key) {
    io.KeysDown[keyboard_keys[key]] = held[key];
  }
  for (std::size_t button = 0; button < pad_buttons.size(); ++button) {
    io.NavInputs[pad_buttons[button]] = held[first_pad_button + button] ? 1 : 0;
  }
  io.KeyCtrl = held[control_key];
  io.MousePos = pointer;
  io.MouseDown[ImGuiMouseButton_Left] = held[mouse_button];
  io.MouseWheel = wheel;
  io.FontGlobalScale = text_scale;
}

Font::Font(SDL_Renderer* renderer, std::string bytes)
    : renderer_(renderer), bytes_(std::move(bytes)) {
  letters_.AddRanges(ImGui::GetIO().Fonts->GetGlyphRangesDefault());
  letters_.AddChar(IM_UNICODE_CODEPOINT_INVALID);
}

void Font::require(std::string_view text) {
  for (const char32_t letter : save::ui::decode(text)) {
    if (letter < U' ' || letter > IM_UNICODE_CODEPOINT_MAX || letters_.GetBit(letter)) continue;
    letters_.SetBit(letter);
    complete_ = false;
  }
}

void Font::renew() { complete_ = false; }
void Font::before_painting() {}

void Font::before_frame() {
  if (complete_) return;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ranges_.clear();
  letters_.BuildRanges(&ranges_);
  add_to_atlas();
  unsigned char* pixels = nullptr;
  engine::Size size;
  atlas.GetTexDataAsRGBA32(&pixels, &size.w, &size.h);
  textures_.clear();
  textures_.push_back(upload(renderer_, pixels, size));
  atlas.SetTexID(to_id(textures_.back().get()));
}

#endif

}  // namespace game::app
