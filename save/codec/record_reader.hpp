#pragma once

#include <span>
#include <string_view>

#include "save/base/progress.hpp"
#include "save/codec/column.hpp"

namespace save::detail {

/// Applies a frame's blocks to `state`. `columns` gives the column of each table in the file, null
/// for a retired one. Throws Error (damaged or newer), leaving `state` half changed.
void read_records(std::string_view blocks, std::span<const Column* const> columns, void* state,
                  const OnProgress& on_progress = no_progress);

}  // namespace save::detail
