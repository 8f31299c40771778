#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "engine/image.hpp"
#include "engine/problem.hpp"

namespace engine {

/// The bytes of a PNG file. Safe on any thread.
std::string encode_png(const Image& image);

[[nodiscard]] std::optional<Problem> write_png(const std::filesystem::path& file,
                                               const Image& image);

}  // namespace engine
