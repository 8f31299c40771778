#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "save/os/file_system.hpp"
#include "save/os/system.hpp"

namespace save::detail {

/// A file being read. Reads that lie close together cost one system call.
class Source {
 public:
  Source(FileSystem& files, const Path& path) : reader_(files.open(path)) {}

  std::uint64_t size() const { return reader_->size(); }

  /// Valid until the next read. Throws Error (damaged) if the file does not reach that far.
  std::string_view read(std::uint64_t offset, std::uint64_t count);

  /// Calls take(bytes) for each piece of a range, in bounded memory.
  void read_pieces(std::uint64_t offset, std::uint64_t count, auto take) {
    for (std::uint64_t done = 0; done < count; done += piece_bytes) {
      take(read(offset + done, std::min(piece_bytes, count - done)));
    }
  }

  std::uint64_t checksum(std::uint64_t offset, std::uint64_t count);

 private:
  static constexpr std::uint64_t piece_bytes = 256U << 10;

  std::unique_ptr<FileSystem::Reader> reader_;
  Memory buffer_;
  std::uint64_t capacity_ = 0;
  std::uint64_t start_ = 0;
  std::uint64_t held_ = 0;
};

}  // namespace save::detail
