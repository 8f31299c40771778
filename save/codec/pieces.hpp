#pragma once

// Bytes are packed as a run of pieces, each in whichever way makes it smallest. The reader puts
// them end to end, so where they divide is the writer's choice.

#include "save/codec/bytes.hpp"
#include "save/codec/compression.hpp"

namespace save::detail {

void write_pieces(std::string_view raw, ByteWriter& out, Content content = Content::any);

// These throw Error (damaged).
std::uint64_t unpacked_size(std::string_view pieces);
void read_pieces(std::string_view pieces, char* raw);

}  // namespace save::detail
