#pragma once

#include "save/base/geometry.hpp"

namespace engine {

using save::floor_div;
using save::floor_mod;
using save::Point;
using save::Rect;
using save::Size;

}  // namespace engine
