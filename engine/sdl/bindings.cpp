#include "engine/sdl/bindings.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace engine {
namespace {

struct ButtonNames {
  std::string_view xbox;
  std::string_view playstation;
  std::string_view nintendo;
};

/// In the order of SDL_GameControllerButton. SDL names a Nintendo pad's four by their letters.
constexpr std::array<ButtonNames, 15> button_names{{
    {"A", "Cross", "A"},
    {"B", "Circle", "B"},
    {"X", "Square", "X"},
    {"Y", "Triangle", "Y"},
    {"Back", "Share", "Minus"},
    {"Guide", "PS", "Home"},
    {"Start", "Options", "Plus"},
    {"LS", "L3", "LS"},
    {"RS", "R3", "RS"},
    {"LB", "L1", "L"},
    {"RB", "R1", "R"},
    {"Up", "Up", "Up"},
    {"Down", "Down", "Down"},
    {"Left", "Left", "Left"},
    {"Right", "Right", "Right"},
}};

}  // namespace

void rebind(Bindings& bindings, std::size_t action, SDL_Scancode key) {
  std::vector<SDL_Scancode>& own = bindings.at(action).keys;
  const SDL_Scancode replaced = own.empty() ? SDL_SCANCODE_UNKNOWN : own.front();
  for (Binding& binding : bindings)
    std::replace(binding.keys.begin(), binding.keys.end(), key, replaced);
  if (own.empty()) own.emplace_back();
  own.front() = key;
  for (Binding& binding : bindings) std::erase(binding.keys, SDL_SCANCODE_UNKNOWN);
}

std::string key_label(SDL_Scancode key) {
  std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  if (name.empty()) name = SDL_GetScancodeName(key);
  return name == "Return" ? "Enter" : name == "Escape" ? "Esc" : name;
}

std::string button_label(SDL_GameControllerButton button, SDL_GameControllerType type) {
  if (static_cast<std::size_t>(button) >= button_names.size()) return {};
  const ButtonNames& names = button_names[button];
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return std::string(names.playstation);
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return std::string(names.nintendo);
    default: return std::string(names.xbox);
  }
}

}  // namespace engine
