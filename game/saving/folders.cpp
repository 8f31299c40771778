#include "game/saving/folders.hpp"

#include <cstdlib>
#include <memory>

#include <SDL_filesystem.h>

namespace game {
namespace {

constexpr const char* folder_name = "keepsake";

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

/// As the XDG Base Directory Specification has it: the variable, or else a folder in the home.
std::filesystem::path user_folder(const char* variable, const char* in_home) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen != '\0') return std::filesystem::path(chosen) / folder_name;
  const char* home = std::getenv("HOME");
  return std::filesystem::path(home == nullptr ? "." : home) / in_home / folder_name;
}

}  // namespace

std::filesystem::path assets_folder() {
  const SdlText program(SDL_GetBasePath(), SDL_free);
  return (std::filesystem::path(program ? program.get() : ".") / "../share/keepsake/assets")
      .lexically_normal();
}

// SDL cannot name its folder without making it, and test mode must write nothing.
std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path make_data_folder() {
  const SdlText made(SDL_GetPrefPath("", folder_name), SDL_free);
  return made ? std::filesystem::path(made.get()).parent_path() : data_folder();
}

std::filesystem::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace game
