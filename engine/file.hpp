#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/problem.hpp"

namespace engine {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

/// The whole of a regular file. Refuses pipes, devices and anything longer than `limit`.
Result<std::string> read_file(const std::filesystem::path& file,
                              std::size_t limit = max_file_bytes);

/// Makes or overwrites `file`. Neither atomic nor synced.
[[nodiscard]] std::optional<Problem> write_file(const std::filesystem::path& file,
                                                std::string_view bytes);

}  // namespace engine
