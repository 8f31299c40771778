#include "save/ui/widgets/imgui_version.hpp"

#include <utility>

namespace save::ui {
namespace {

constexpr float stick_threshold = 0.5F;

#if IMGUI_VERSION_NUM >= 18700

constexpr ImGuiKey keypad_enter = ImGuiKey_KeypadEnter;
constexpr std::pair<ImGuiKey, Intent> button_intents[] = {
    {ImGuiKey_GamepadDpadUp, Intent::up},        {ImGuiKey_GamepadLStickUp, Intent::up},
    {ImGuiKey_GamepadDpadDown, Intent::down},    {ImGuiKey_GamepadLStickDown, Intent::down},
    {ImGuiKey_GamepadDpadLeft, Intent::left},    {ImGuiKey_GamepadLStickLeft, Intent::left},
    {ImGuiKey_GamepadDpadRight, Intent::right},  {ImGuiKey_GamepadLStickRight, Intent::right},
    {ImGuiKey_GamepadL1, Intent::previous},      {ImGuiKey_GamepadR1, Intent::next},
    {ImGuiKey_GamepadFaceDown, Intent::confirm}, {ImGuiKey_GamepadFaceRight, Intent::back},
    {ImGuiKey_GamepadFaceLeft, Intent::erase},   {ImGuiKey_GamepadFaceUp, Intent::shortcut}};

bool key_is_down(ImGuiKey key) { return ImGui::IsKeyDown(key); }

float button_travel(ImGuiKey key) {
  const ImGuiKeyData& data = ImGui::GetIO().KeysData[key - ImGuiKey_NamedKey_BEGIN];
  return data.Down ? data.AnalogValue : 0;
}

#else

constexpr ImGuiKey keypad_enter = ImGuiKey_KeyPadEnter;
constexpr std::pair<ImGuiNavInput, Intent> button_intents[] = {
    {ImGuiNavInput_DpadUp, Intent::up},          {ImGuiNavInput_LStickUp, Intent::up},
    {ImGuiNavInput_DpadDown, Intent::down},      {ImGuiNavInput_LStickDown, Intent::down},
    {ImGuiNavInput_DpadLeft, Intent::left},      {ImGuiNavInput_LStickLeft, Intent::left},
    {ImGuiNavInput_DpadRight, Intent::right},    {ImGuiNavInput_LStickRight, Intent::right},
    {ImGuiNavInput_FocusPrev, Intent::previous}, {ImGuiNavInput_FocusNext, Intent::next},
    {ImGuiNavInput_Activate, Intent::confirm},   {ImGuiNavInput_Cancel, Intent::back},
    {ImGuiNavInput_Menu, Intent::erase},         {ImGuiNavInput_Input, Intent::shortcut}};

bool key_is_down(ImGuiKey key) { return ImGui::IsKeyDown(ImGui::GetKeyIndex(key)); }
float button_travel(ImGuiNavInput button) { return ImGui::GetIO().NavInputs[button]; }

#endif

constexpr std::pair<ImGuiKey, Intent> key_intents[] = {
    {ImGuiKey_UpArrow, Intent::up},      {ImGuiKey_DownArrow, Intent::down},
    {ImGuiKey_LeftArrow, Intent::left},  {ImGuiKey_RightArrow, Intent::right},
    {ImGuiKey_PageUp, Intent::previous}, {ImGuiKey_PageDown, Intent::next},
    {ImGuiKey_Backspace, Intent::erase}, {ImGuiKey_Enter, Intent::confirm},
    {keypad_enter, Intent::confirm},     {ImGuiKey_Space, Intent::space},
    {ImGuiKey_Escape, Intent::back},     {ImGuiKey_Tab, Intent::shortcut},
    {ImGuiKey_Home, Intent::first},      {ImGuiKey_End, Intent::last},
    {ImGuiKey_Delete, Intent::remove}};

}  // namespace

Intents held_keys() {
  Intents held;
  for (const auto& [key, intent] : key_intents) {
    if (key_is_down(key)) held.set(bit(intent));
  }
  held.set(bit(Intent::paste), ImGui::GetIO().KeyCtrl && key_is_down(ImGuiKey_V));
  return held;
}

Intents held_buttons() {
  Intents held;
  for (const auto& [button, intent] : button_intents) {
    if (button_travel(button) > stick_threshold) held.set(bit(intent));
  }
  return held;
}

Glyph measure_glyph(ImWchar letter, float font_size) {
  ImFont* font = ImGui::GetFont();
#if IMGUI_VERSION_NUM >= 19200
  ImFontBaked* sized = font->GetFontBaked(font_size);
  const float scale = font_size / sized->Size;
#else
  const ImFont* sized = font;
  const float scale = font_size / font->FontSize;
#endif
  const ImFontGlyph* glyph = sized->FindGlyph(letter);
  return {glyph->X0 * scale, glyph->X1 * scale, glyph->AdvanceX * scale};
}

}  // namespace save::ui
