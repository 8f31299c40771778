#include "engine/file.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>

namespace engine {
namespace {

struct CloseFile {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseFile>;

Problem file_failure(const std::filesystem::path& file, std::string_view action,
                     std::error_code error = {errno, std::generic_category()}) {
  return {file.string(), 0, fmt::format("cannot be {}: {}", action, error.message())};
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& file, std::size_t limit) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) return file_failure(file, "read", error);
  if (size > limit) {
    return Problem{file.string(), 0, fmt::format("is over the limit of {} MB", limit >> 20)};
  }
  const Stream stream(std::fopen(file.c_str(), "rb"));
  if (!stream) return file_failure(file, "read");
  std::setvbuf(stream.get(), nullptr, _IONBF, 0);
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
  if (std::ferror(stream.get()) != 0) return file_failure(file, "read");
  return bytes;
}

std::optional<Problem> write_file(const std::filesystem::path& file, std::string_view bytes) {
  Stream stream(std::fopen(file.c_str(), "wb"));
  if (stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
      std::fclose(stream.release()) == 0) {
    return std::nullopt;
  }
  return file_failure(file, "written");
}

}  // namespace engine
