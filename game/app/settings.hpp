#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "engine/problem.hpp"
#include "engine/sdl/bindings.hpp"
#include "game/state/input.hpp"

namespace game::app {

struct ButtonName {
  std::string_view key;  ///< In the settings file.
  std::string_view title;
};

/// In the order of Button, which is also that of the bindings.
inline constexpr std::array<ButtonName, button_count> button_names{{{"up", "Up"},
                                                                    {"down", "Down"},
                                                                    {"left", "Left"},
                                                                    {"right", "Right"},
                                                                    {"use", "Talk, use"},
                                                                    {"sword", "Sword"},
                                                                    {"sling", "Sling"},
                                                                    {"journal", "Journal"},
                                                                    {"map", "Map"},
                                                                    {"rewind", "Rewind"}}};

engine::Bindings default_bindings();

/// Whether the game keeps this key for itself: Escape and the function keys.
bool is_reserved(SDL_Scancode key);

struct Settings {
  static constexpr int loudest = 10;
  static constexpr int longest_write_seconds = 300;

  int volume = 7;
  bool full_screen = false;
  int write_seconds = 1;
  engine::Bindings bindings = default_bindings();
  std::set<std::string> disabled_mods;

  bool operator==(const Settings&) const = default;
};

/// The defaults if the file is missing, or has any problem.
Settings read_settings(const std::filesystem::path& file, engine::Problems& problems);

/// Replaces the file in one step.
[[nodiscard]] std::optional<engine::Problem> write_settings(const std::filesystem::path& file,
                                                            const Settings& settings);

}  // namespace game::app
