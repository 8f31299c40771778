#pragma once

// Where the game's programs find and keep their files.

#include <filesystem>

namespace game {

/// ../share/keepsake/assets, from the running program.
std::filesystem::path assets_folder();

/// The user's data folder, which holds saves/, mods/ and settings.toml. It may not exist.
std::filesystem::path data_folder();

/// The same folder, made if it is missing and that is possible.
std::filesystem::path make_data_folder();

/// Where the slots are, in the data folder.
inline constexpr const char* saves_subfolder = "saves";

/// The user's cache folder for this game. It may not exist.
std::filesystem::path cache_folder();

}  // namespace game
