#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "engine/atlas.hpp"
#include "engine/content_folder.hpp"
#include "engine/problem.hpp"
#include "engine/tile_map.hpp"

namespace engine {

/// Decodes a PNG, JPEG, BMP or GIF of up to 8192 by 8192 pixels. Needs
/// no window and is safe on any thread. `file` is used in a problem only.
Result<Image> decode_image(std::string_view bytes, std::string_view file);

/// Decodes and packs the PNGs under each folder's `sprites/`, and the `images` that maps use. A
/// later folder's sprite replaces an earlier one of the same name. What has a problem is left out.
/// `progress` is told the fraction done.
Atlas load_atlas(std::span<const ContentFolder> folders, std::span<const ImageSource> images,
                 Problems& problems, const std::function<void(float)>& progress = {});

}  // namespace engine
