#include "engine/file.hpp"

#include <cerrno>
#include <format>
#include <fstream>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "save/os/descriptor.hpp"

namespace engine {
namespace {

Problem file_failure(const std::string& file, std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  return {file, 0, std::format("cannot be {}: {}", action, cause)};
}

/// Opens a regular file and gives `use` its descriptor and size. Start-up reads thousands of small
/// files, for which a stream costs more than the reading.
template <class T>
Result<T> with_open_file(const std::string& file, const auto& use) {
  // Without O_NONBLOCK, opening a pipe would wait for a writer.
  const save::detail::Descriptor descriptor(file.c_str(), O_RDONLY | O_NONBLOCK);
  struct stat status{};
  if (!descriptor || ::fstat(descriptor.get(), &status) != 0) return file_failure(file, "read");
  if (!S_ISREG(status.st_mode)) return Problem{file, 0, "is not a file"};
  return use(descriptor.get(), static_cast<std::size_t>(status.st_size));
}

}  // namespace

Result<std::string> read_file(const std::string& file, std::size_t limit) {
  return with_open_file<std::string>(
      file, [&](int descriptor, std::size_t size) -> Result<std::string> {
        if (size > limit)
          return Problem{file, 0, std::format("is over the limit of {} MB", limit >> 20)};
        std::string bytes(size, '\0');
        for (std::size_t done = 0; done < bytes.size();) {
          const ssize_t count = ::read(descriptor, bytes.data() + done, bytes.size() - done);
          if (count < 0 && errno != EINTR) return file_failure(file, "read");
          if (count == 0) bytes.resize(done);
          if (count > 0) done += count;
        }
        return bytes;
      });
}

Result<MappedFile> map_file(const std::filesystem::path& file) {
  return with_open_file<MappedFile>(
      file, [&](int descriptor, std::size_t size) -> Result<MappedFile> {
        void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0);
        if (start == MAP_FAILED) return file_failure(file, "mapped");
        return MappedFile{{static_cast<const char*>(start), size},
                          {start, [size](void* mapping) { ::munmap(mapping, size); }}};
      });
}

std::optional<Problem> write_file(const std::filesystem::path& file,
                                  std::span<const std::string_view> pieces) {
  std::ofstream stream(file, std::ios::binary);
  for (const std::string_view piece : pieces) stream.write(piece.data(), std::ssize(piece));
  if (stream) stream.close();
  if (stream) return std::nullopt;
  return file_failure(file, "written");
}

}  // namespace engine
