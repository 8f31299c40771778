#pragma once

#include <cstddef>
#include <filesystem>

namespace bench {

inline constexpr std::size_t definitions_per_mod = 250;

/// Writes mods that each have 250 definitions, 25 sprite images, a tileset and two maps. Some
/// depend on others.
void generate_mods(const std::filesystem::path& folder, std::size_t count);

}  // namespace bench
