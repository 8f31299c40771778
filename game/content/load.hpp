#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "engine/content_folder.hpp"
#include "engine/problem.hpp"
#include "game/content/content.hpp"

namespace game {

/// Reads the `maps/` and `story/` of each folder, the game's own first. A later folder replaces
/// definitions of the same name, and may refer to anything in the folders before it.
///
/// A problem names a file of the folder that caused it. Do not play content that had any.
/// `progress` is told the fraction done.
Content load_content(std::span<const engine::ContentFolder> folders, engine::Problems& problems,
                     const std::function<void(float)>& progress = {});

/// Adds any TMX file as the level named after it, for `--level FILE.tmx`. Objects that make no
/// sense to the game are left out and reported in `warnings`, so another game's map can be walked.
engine::Result<save::Id> add_map_file(Content& content, const std::filesystem::path& file,
                                      const std::filesystem::path& assets,
                                      engine::Problems& warnings);

}  // namespace game
