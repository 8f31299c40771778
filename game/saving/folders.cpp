#include "game/saving/folders.hpp"

#include <cstdlib>
#include <memory>
#include <optional>

#include <SDL_filesystem.h>
#include <pwd.h>
#include <unistd.h>

namespace game {
namespace {

constexpr const char* folder_name = "keepsake";

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

/// Nothing if the variable is unset, empty or relative.
std::optional<std::filesystem::path> absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return std::nullopt;
  return value;
}

std::filesystem::path home_folder() {
  if (auto home = absolute_path_in("HOME")) return *std::move(home);
  const passwd* user = getpwuid(getuid());
  return user == nullptr ? "." : user->pw_dir;
}

/// As the XDG Base Directory Specification has it: the variable, or else a folder in the home.
std::filesystem::path user_folder(const char* variable, const char* in_home) {
  const auto chosen = absolute_path_in(variable);
  return (chosen ? *chosen : home_folder() / in_home) / folder_name;
}

}  // namespace

std::filesystem::path assets_folder() {
  const SdlText program(SDL_GetBasePath(), SDL_free);
  return (std::filesystem::path(program ? program.get() : ".") / "../share/keepsake/assets")
      .lexically_normal();
}

std::filesystem::path data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path make_data_folder() {
  std::filesystem::path folder = data_folder();
  std::error_code ignored;  // The first save says what is wrong.
  if (std::filesystem::create_directories(folder, ignored)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
  }
  return folder;
}

std::filesystem::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }

}  // namespace game
