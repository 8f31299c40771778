#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/problem.hpp"

namespace engine {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

/// The whole of a regular file. Refuses pipes, devices and anything longer than `limit`.
Result<std::string> read_file(const std::string& file, std::size_t limit = max_file_bytes);

struct MappedFile {
  std::string_view bytes;
  std::shared_ptr<const void> owner;  ///< Keeps `bytes` alive.
};

/// A file that is not empty, in memory without being copied. It may then be removed or replaced,
/// but not rewritten in place.
Result<MappedFile> map_file(const std::filesystem::path& file);

/// Makes or overwrites `file` with the pieces, one after another. Neither atomic nor synced.
[[nodiscard]] std::optional<Problem> write_file(const std::filesystem::path& file,
                                                std::span<const std::string_view> pieces);

[[nodiscard]] inline std::optional<Problem> write_file(const std::filesystem::path& file,
                                                       std::string_view bytes) {
  return write_file(file, std::span(&bytes, 1));
}

}  // namespace engine
