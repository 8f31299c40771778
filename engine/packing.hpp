#pragma once

#include <span>
#include <vector>

#include "engine/atlas.hpp"
#include "engine/image.hpp"

namespace engine {

/// Copies the images onto new pages of up to 2048 by 2048 pixels, and says where each one went. A
/// larger image gets a page of its own.
std::vector<Region> pack(std::span<const Image> images, std::vector<Page>& pages);

}  // namespace engine
