#pragma once

#include "engine/color.hpp"
#include "engine/geometry.hpp"

namespace engine {

using Image = save::Pixels;

}  // namespace engine
