#include "save/ui/widgets/input.hpp"

#include <imgui.h>

#include "save/ui/widgets/imgui_version.hpp"

namespace save::ui {
namespace {

constexpr double first_repeat_seconds = 0.35;
constexpr double repeat_seconds = 0.06;
constexpr Intents repeating((1U << (bit(Intent::erase) + 1)) - 1);

void read_pointer(Input& input, int scale) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!ImGui::IsMousePosValid()) return;
  input.pointer = {static_cast<int>(io.MousePos.x) / scale,
                   static_cast<int>(io.MousePos.y) / scale};
  input.pointer_moved = io.MouseDelta.x != 0 || io.MouseDelta.y != 0;
  input.clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  input.double_clicked = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  input.dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  input.released = ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  input.wheel = io.MouseWheel;
}

}  // namespace

Input InputReader::read(int scale) {
  Input input;
  read_pointer(input, scale);
  for (const ImWchar letter : ImGui::GetIO().InputQueueCharacters) input.typed += char32_t{letter};

  // ImGui 1.86 also reports some keys as a controller's buttons, so the keyboard comes first.
  const Intents keys = held_keys();
  const Intents held = keys.any() ? keys : held_buttons();
  input.pressed = held & ~held_;
  held_ = held;

  const double now = ImGui::GetTime();
  if (input.pressed.any()) {
    device_ = keys.any() ? Device::keyboard : Device::controller;
    next_repeat_ = now + first_repeat_seconds;
    repeats_ = 0;
  } else if (now >= next_repeat_ && (held & repeating).any()) {
    input.pressed = held & repeating;
    input.repeats = ++repeats_;
    next_repeat_ = now + repeat_seconds;
  }
  if (input.clicked || !input.typed.empty()) device_ = Device::keyboard;
  return input;
}

}  // namespace save::ui
