#pragma once

// What is particular to save files of format 1, which are read and never written.

#include "save/codec/block.hpp"
#include "save/codec/load_plan.hpp"
#include "save/format/header.hpp"

namespace save::detail::format_1 {

// These throw Error (damaged).
FileHeader read_header(std::string_view body, const LoadPlans& plans);
std::vector<PackedBlock> split_blocks(std::string_view bytes,
                                      std::span<const MemberLayout> members);

/// Records that pass their checksums and do not decode were written by another struct.
Error misfit_error(const Error& cause);

}  // namespace save::detail::format_1
