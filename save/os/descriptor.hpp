#pragma once

#include <cerrno>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

#include "save/base/cereal_lookup.hpp"

namespace save::detail {

auto despite_signals(const auto& call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

/// An open POSIX file. If it is false, errno says why.
class Descriptor {
 public:
  Descriptor(const char* path, int flags)
      : number_(despite_signals([&] { return ::open(path, flags | O_CLOEXEC, 0666); })) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }
  bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

  /// Until the process ends.
  void keep_open() { number_ = -1; }

 private:
  int number_;
};

}  // namespace save::detail
