#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

#include "save/base/error.hpp"
#include "save/os/file_system.hpp"

namespace save::detail {

/// The disk itself cannot give these bytes back, so they say nothing of how a write ended.
struct BadSector : Error {
  explicit BadSector(const Error& cause) : Error(cause) {}
};

/// A file being read. Reads that lie close together cost one system call.
class Source {
 public:
  /// Given a stretch of the file, it is as if there were no more.
  Source(FileSystem& files, const Path& path, std::uint64_t base = 0,
         std::uint64_t most = UINT64_MAX)
      : reader_(files.open(path)),
        base_(std::min(base, reader_->size())),
        size_(std::min(most, reader_->size() - base_)) {}

  std::uint64_t size() const { return size_; }

  /// For a stretch that is known to be inside it.
  void read_into(std::uint64_t offset, std::span<char> into);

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
  std::uint64_t base_;
  std::uint64_t size_;
  std::unique_ptr<char[]> buffer_;
  std::uint64_t capacity_ = 0;
  std::uint64_t start_ = 0;
  std::uint64_t held_ = 0;
};

}  // namespace save::detail
