#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "engine/atlas.hpp"
#include "engine/problem.hpp"

namespace engine {

/// Named sprites whose frames are measured in their own image, before it is packed.
using SpriteSheet = std::vector<std::pair<std::string, Sprite>>;

/// Reads the TOML file that cuts an image of this size into sprites. docs/mods.md has its keys.
SpriteSheet read_sprite_sheet(const std::filesystem::path& file, Size image, Problems& problems);

}  // namespace engine
