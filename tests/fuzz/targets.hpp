#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

/// Reads bytes as a slot's file in every way that a Store can, as they are and again with their
/// checksums mended. Returns whether a state loaded.
bool read_file(std::string_view bytes);
std::vector<std::string> file_seeds();

/// Decodes bytes as a layout and then the blocks of some frames, with and without a game's types.
/// Aborts unless what decodes can be written and read again to the same hash. Returns whether a
/// typed state decoded.
bool decode_state(std::string_view bytes);
std::vector<std::string> state_seeds();

}  // namespace fuzz
