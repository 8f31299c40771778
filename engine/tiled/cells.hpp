#pragma once

#include <cstddef>
#include <vector>

#include "engine/tiled/xml.hpp"

namespace engine::tiled {

/// The `count` cells in `holder`, which is a layer's <data> or a <chunk> inside it, in whichever
/// encoding `data` names. Never unpacks more than `count` needs.
std::vector<Cell> read_cells(const Element& data, const Element& holder, std::size_t count);

}  // namespace engine::tiled
